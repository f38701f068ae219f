"""Everything that PAL, the A.I., can say. The box holds about 80 letters."""

CALM, SMUG, GLAD, ALARMED, BORED, GREEDY, GONE = range(7)  # PAL's faces

INTRO = (
    (CALM, "Hello. I am PAL, your Personal Adventure Liaison. The year is 3020."),
    (SMUG, "I have read your file. You are not much of an adventurer."),
    (ALARMED, "For example, you have locked yourself in an ancient temple room. It shrinks."),
    (GLAD, "Luckily, you packed a laser gun. Instead of lunch."),
    (BORED, "Blast the blocks in front of the door. Or don't. I have backups."),
    (SMUG, "Good luck!"),
)

# One for each room, in order: it names the room's new idea.
STARTS = (
    "Room 1. Blast the blocks under the door before the ceiling gets you.",
    "Room 2. Relics! Each is worth more than the last, if you get out alive.",
    "Room 3. A wider door, and your gun now overheats. I blame the owner.",
    "Room 4. Two drops and you're flat. Hanging blocks fall: shoot, then step aside.",
    "Room 5. Red blocks blow up their neighbours. I've had flatmates like that.",
    "Room 6. Three columns to clear. The architect was paid by the block.",
    "Room 7. Shields open on a beat. Fire when their ring runs out.",
    "Room 8. More relics than time. I'm sure you'll be sensible.",
    "Room 9. The engine room. This is where the crushing is made.",
    "Room 10. One drop is fatal from here on. Fifteen seconds. Go.",
    "Room 11. So many relics, so little ceiling.",
    "Room 12. I smell daylight. Well, I've read about smells. Hurry!",
)

ALMOST = "Almost there! Fire at will."

# (topic, face, lines). Announcements outrank remarks, and stay long enough to be read.
ANNOUNCEMENTS = (
    ("start", CALM, STARTS),
    (
        "deep",
        BORED,
        (
            "A new room begins. You saw the sun, and you chose this.",
            "A new room begins. My map just says 'why'.",
            "A new room begins. The blocks are tougher. You are not.",
        ),
    ),
    ("almost", GLAD, (ALMOST,)),
    (
        "win",
        GLAD,
        (
            "You win the room! Stand under the door and go up. The roof won't wait.",
            "You win! The door is open. The ceiling has not been told.",
            "You win! Go up through the door, or stay and be greedy.",
            "You win! I had already written the other speech. Up you go.",
            "You win! The exit is up. So, for now, is the ceiling.",
            "You win! Leave whenever you like. Sooner is traditional.",
        ),
    ),
    (
        "lucky",
        SMUG,
        ("A lucky win! The path was clear from the start. Go up and take the credit.",),
    ),
    (
        "block",
        GONE,
        (
            "You lose. You touched a block. It touched you back.",
            "You lose. Block: one. Adventurer: a thin layer.",
        ),
    ),
    (
        "faller",
        GONE,
        (
            "You lose. It shook, it fell, and you stood there admiring it.",
            "You lose. Good catch, though.",
        ),
    ),
    (
        "ceiling",
        GONE,
        (
            "You lose. You dodged every block and forgot the entire ceiling.",
            "You lose. On the bright side, you now fit under any door.",
        ),
    ),
    (
        "upgrading",
        GREEDY,
        (
            "The last adventurer left these. He won't mind. He's a rug now.",
            "Pick one. None of them is talent, I checked.",
            "A gift from the temple. It likes its food to struggle.",
        ),
    ),
    ("daylight", GLAD, ("Daylight! You made it. I never doubted you. Don't read my logs.",)),
    ("home", GLAD, ("You win, adventurer. There, I said it. Let's go and get that lunch.",)),
)

REMARKS = (
    (
        "miss",
        BORED,
        (
            "You hit the ceiling. It will remember that.",
            "A warning shot. How diplomatic.",
            "That patch of air won't bother us again.",
            "The blocks are the square things.",
            "Missed. And they weren't even moving.",
            "I'll log that as a lighting test.",
            "Bold of you to aim between them.",
            "The ceiling is coming to you. No need to write.",
            "Nothing there. Now there is warm nothing.",
            "Shall I draw you a diagram?",
            "Somewhere, a barn door feels safe.",
            "Five thousand years old, and not a scratch.",
            "Your accuracy bonus sends its regards.",
            "Were your eyes open? It's for the report.",
        ),
    ),
    (
        "chip",
        CALM,
        (
            "A crack! Do that again, but more.",
            "It felt that. Slightly.",
            "You've voided its warranty.",
            "Erosion, but louder.",
            "Still standing. One of you has grit.",
            "Keep knocking. Someone may answer.",
            "A hit. I'm as surprised as the block.",
            "Chip, chip. Ever thought of sculpture?",
            "It's mildly inconvenienced.",
            "They don't make them like that any more.",
            "The little lights count the hits left. You're welcome.",
            "Persistence: the poor man's aim.",
            "That'll buff out.",
            "You have its attention.",
            "Progress, in the geological sense.",
            "Dented. Like my faith in you.",
            "It's cracking under the pressure. Relatable.",
            "Again, with feeling.",
            "The block would like to see your manager.",
            "Good. It's nearly embarrassed.",
        ),
    ),
    (
        "break",
        SMUG,
        (
            "Priceless masonry, now gravel.",
            "You have defeated a rock.",
            "An archaeologist just woke up screaming.",
            "One less thing to be crushed by.",
            "It had two days left until retirement.",
            "Rubble. Your finest work.",
            "I'll add that to the bill.",
            "That took a mason eleven years.",
            "Rest in pieces.",
            "Laser beats rock. Look out for paper.",
            "Ah, open-plan living.",
            "Was that load-bearing? We'll soon know.",
            "History, in handy travel sizes.",
            "Competence! Are you feeling well?",
        ),
    ),
    (
        "aside",
        BORED,
        (
            "That one wasn't in the way, but do go on.",
            "Nice shot. Wrong block.",
            "The door is the thing with the arrows.",
            "Redecorating? Now?",
            "An innocent bystander.",
            "No relic, no door, no reason.",
            "Personal, was it?",
            "I admire a hobby.",
        ),
    ),
    (
        "dig",
        GREEDY,
        (
            "Yes, the shiny one. Never mind the roof.",
            "I can hear it glinting.",
            "A few more taps and it's legally ours.",
            "Careful. No, wait, faster.",
            "This is how the last one started.",
            "We call this 'conservation'.",
            "It's not looting if you have a lanyard.",
            "Tick, tock, sparkle, sparkle.",
            "Plenty of time. Probably. I wasn't counting.",
            "Greed suits you. So would a pancake.",
            "Like a pinata, with consequences.",
            "Somebody sealed that up for a reason.",
        ),
    ),
    (
        "relic",
        GREEDY,
        (
            "Shiny! It only counts if you leave.",
            "That belongs in a museum. One that pays.",
            "Only slightly cursed.",
            "The next one is worth more. Just saying.",
            "It'll look lovely on your headstone.",
            "Finders keepers. Crushers weepers.",
            "My cut is forty percent.",
            "One more couldn't hurt. It could flatten.",
            "Ooh. I mean: item logged.",
            "You can't take it with you. Unless you use the door.",
            "That's a month's rent on Mars.",
            "Rich and doomed. The classic pairing.",
        ),
    ),
    (
        "loosen",
        ALARMED,
        (
            "It's wobbling. Be elsewhere.",
            "Gravity has been notified.",
            "That's coming down. Guess where.",
            "Step aside. Either side. I'm not fussy.",
            "Incoming gift. Do not sign for it.",
            "Left or right, but pick one.",
        ),
    ),
    (
        "soak",
        ALARMED,
        (
            "It's already going. Save your fire.",
            "You can't shoot it more doomed.",
            "Less zapping, more walking.",
            "Yes, it got the message.",
        ),
    ),
    (
        "fuse",
        GLAD,
        (
            "Explosives, indoors. Why not?",
            "Now that is archaeology.",
            "Subtle.",
            "Who builds a temple out of those?",
            "I felt that in my cache.",
            "Bulk discount!",
        ),
    ),
    (
        "bounce",
        SMUG,
        (
            "Shielded. Wait for the beat.",
            "You dance like that too, don't you?",
            "Denied. Try rhythm.",
            "And a one, and a two, and a no.",
            "It's closed. Note the big glowing shield.",
            "Right place, wrong moment.",
        ),
    ),
    (
        "jam",
        ALARMED,
        (
            "Overheated. Try blowing on it.",
            "The gun needs a moment. The ceiling doesn't.",
            "You could fry an egg on that. You have no egg.",
            "That smell is your glove.",
            "The manual says 'short bursts'. You ate the manual.",
            "Gun's on a break. Union rules.",
            "Too hot. Take a walk, it helps.",
            "Cooling. Please enjoy this looming.",
        ),
    ),
    (
        "clang",
        ALARMED,
        (
            "Using your head at last.",
            "Good thing there's nothing in there.",
        ),
    ),
)
