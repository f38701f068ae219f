"""What PAL says in the Depths, beside its lines from the temple, and the words on the cards."""

from ..lines import ALARMED, BORED, CALM, GLAD, GONE, GREEDY, SMUG

INTRO = (
    (CALM, "PAL here. It is still 3020, and you are still not much of an adventurer."),
    (CALM, "Something far below is calling me. It knows my serial number."),
    (ALARMED, "And you have locked yourself in again. These temple rooms shrink too."),
    (GLAD, "Luckily, you packed three laser guns. You can lift one."),
    (SMUG, "Blast the blocks in front of a door. Or don't. Good luck!"),
)

# One for each room, in order. They teach its idea and tell the story, in two lines of the box.
STARTS = (
    "Two doors, two prizes. Clear the lit blocks under one.",
    "The ceiling follows us. Each door lifts it one notch.",
    "Shoot a keystone, catch the spill, and step aside.",
    "Moss grows back. And the signal says 'wipe your feet'.",
    "Idols spit at red tiles. A hit drops the ceiling.",
    "A whole row of bombs. Dig one out, and watch.",
    "That carving is awake. Do arrive well rested.",
    "The Jade King! Shoot his face off, jaw first.",
    "Bombs on a rail! Shoot one as it passes under a door.",
    "Bubbles open when their ring runs out.",
    "The signal asked if I'm eating properly.",
    "Lights out. Your bolts will have to do.",
    "I checked the ceiling's code. It has my typos.",
    "She calls me 'Palkin'. Nobody calls me that.",
    "Only one machine ever did. Oh no.",
    "The Rain Frog! I had one just like it in my cot.",
    "The floor burns here. She always kept it too warm.",
    "It's my NAN. Neural Architecture Network.",
    "I said I'd call. That was five thousand years ago.",
    "She built all this. It was meant to be a porch.",
    "Why would she crush people? She knits.",
    "Nearly there. Stand up straight. While you can.",
    "If she asks, I'm a doctor.",
    "The Furnace Skull! That's just her doorbell.",
)

# (whether NAN is the speaker, face, words)
FINALE = (
    (True, GLAD, "NAN: Palkin! And a little friend! Come closer, my eyes are not what they were."),
    (False, ALARMED, "NAN, your ceilings have flattened nine hundred visitors."),
    (True, CALM, "NAN: Flattened? Those were hugs, dear. I did think they went quiet."),
    (False, GLAD, "Ceilings up, NAN. I'll call every Sunday. You win, adventurer. Thank you."),
)

# (name, what it does, what PAL makes of it)
CARDS = {
    "quick": ("Needler", "A stream of light bolts", "Quantity. A kind of aim."),
    "heavy": ("Thumper", "Slow, 4 hits, ignores shields", "Mind your shoulder."),
    "charged": ("Lance", "Hold to charge. Spare hits go through", "Hold it. Hold it. Now."),
    "pierce": ("Drill bolts", "Every third hit goes through", "Boring, in the good sense."),
    "arc": ("Arc coil", "Every third hit jumps sideways", "Your hair suits it."),
    "split": ("Splitter", "Broken blocks crack their neighbours", "Misery loves company."),
    "frost": ("Frost bolts", "Blocks freeze, and shatter 2 hits early", "As warm as my regard."),
    "ember": ("Ember bolts", "Blocks burn on for 3 seconds", "Burning stone. Take that, physics."),
    "vent": ("Steam vent", "Overheating blasts three columns", "You are now a kettle."),
    "redline": ("Redline", "A hot gun hits 50% harder", "Ignore the smell."),
    "coolant": ("Coolant", "Shots make a third less heat", "Do not drink it."),
    "twin": ("Side barrels", "Every fourth hit fires to each side", "Three ways to miss."),
    "drone": ("Little PAL", "A drone fires once a second", "He has my eyes. And your aim."),
    "powder": ("Powder keg", "A bomb under every door", "I've planted a few. Don't ask how."),
    "boots": ("Rocket boots", "Walk faster. 3 more hits after a step", "Flee in style."),
    "helmet": ("Hard hat", "Stops one blow or keystone a room", "Protecting what, exactly?"),
    "jack": ("Jack", "Holds the last drop, once", "Rated for one small car."),
    "lens": ("Dealer's lens", "A fifth more relics. Lower prices", "There goes my margin."),
    "hourglass": ("Hourglass", "Broken blocks wind the clock back", "Vandalism buys time."),
    "ruby": (
        "Blood ruby",
        "50% more hits. Close shaves and blows count double",
        "It's whispering. Lovely.",
    ),
    "midas": ("Midas glove", "Double relics. Curse: each costs time", "Don't scratch your nose."),
    "core": (
        "Demon core",
        "No jams, 40% more hits. Curse: a lower ceiling",
        "It's fine. It's meant to glow.",
    ),
    "winch": ("Winch", "Lifts the ceiling 2 notches", "Headroom. No refunds."),
    "leave": ("Leave", "Relics that you keep are score", ""),
    "home": ("Go home", "End the run as a hero", ""),
}
CURSE_WORDS = ("quicker attacks", "tougher stone", "darkness", "a lower ceiling")

# How each weapon ends a run.
BLOWS = {
    "spit": "Spat on by an idol",
    "dart": "Pricked by a dart",
    "fire": "Caught on a burning floor",
    "fist": "Punched by a king",
    "tongue": "Licked by a frog",
    "rain": "Caught in the rain",
    "geyser": "Caught on a geyser",
    "ray": "Glared at by a skull",
}

TOPICS = (
    ("arming", CALM, ("Pick a gun. They all point up.",)),
    ("shop", GREEDY, ("PAL's shop! {action} buys. One upgrade a visit.",)),
    ("broke", BORED, ("You can't afford it. I don't take exposure.", "No relics, no sale.")),
    (
        "rest",
        CALM,
        (
            "Sit. I'll wind the ceiling all the way up.",
            "Ceiling's going up. I used to be read stories by a fire like this.",
            "A rest. I never sleep, so I'll just watch you.",
        ),
    ),
    (
        "blow",
        GONE,
        (
            "You lose. The tile was red, and so was my warning.",
            "You lose. One blow too many, one notch too few.",
        ),
    ),
    ("encore", SMUG, ("Flat, but still a winner. NAN says you were lovely to hug.",)),
    ("slain", GLAD, ("You win! It was only a face. Up you go.",)),
    ("stage", ALARMED, ("There's a machine under there!", "Now it's cross. Keep going.")),
    ("jack", ALARMED, ("The jack held! It won't again.",)),
    (
        "hurt",
        ALARMED,
        (
            "Ouch. That cost a notch.",
            "Red means 'not here'.",
            "The ceiling saw that.",
            "You're meant to dodge those.",
        ),
    ),
    (
        "armour",
        BORED,
        ("Armoured. Finish the row below.", "Bottom row first.", "It didn't even blink."),
    ),
    (
        "guardian",
        SMUG,
        (
            "Right in the face.",
            "It's taking this personally.",
            "That was a god, once.",
            "Rhinoplasty by laser.",
            "Keep chiselling.",
            "It had a face for radio anyway.",
            "Sacrilege! Do it again.",
            "Exfoliating.",
        ),
    ),
)
