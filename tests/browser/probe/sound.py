from pipcade.sound import Track, Tune, Voice

TUNES = {"beat": Tune(240, (Track(Voice("sine"), "A4 - . E5"),))}
