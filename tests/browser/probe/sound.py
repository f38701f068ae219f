from pipcade.sound import Track, Tune, Voice

SOUNDS = {"blip": (Voice("square", length=0.01, filter="lowpass", vibrato=(5, 20)),)}
TUNES = {"beat": Tune(240, (Track(Voice("sine"), "A4 - . E5"),))}
