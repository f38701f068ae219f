from pipcade.headless.words import plural


def test_plurals():
    words = ("room", "stretch", "boss", "galaxy", "valley")
    assert list(map(plural, words)) == ["rooms", "stretches", "bosses", "galaxies", "valleys"]
