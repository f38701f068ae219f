"""The twenty-four trails: six in each region, the last of them a showdown."""

PER_REGION = 6

# The name, the pace in percent, what is new, and the pieces. `|` is the trough, and a number is
# a stage of the region's showdown.
TRAILS = (
    ("Main Street", 80, "charge the pens to free the calves",
     "street street fence street crates street avenue | fence street avenue crates street avenue"),
    ("Market Day", 90, "charge a barrel to bowl the flock",
     "street barrel fence barrel avenue crates | alley street avenue barrel fence alley avenue"),
    ("The Noon Stage", 100, "a bell means the stagecoach",
     "street coach fence coach barrel avenue | coach crates avenue coach alley coach"),
    ("Last Chance Saloon", 110, "doors rattle, then they swing",
     "saloon street saloon coach alley barrel | saloon avenue fence saloon coach saloon"),
    ("The China Shop", 120, "each smash gives the charge back",
     "avenue china coach china street | saloon barrel china avenue coach"),
    ("High Noon", 120, "showdown with the cowboy",
     "avenue 1 saloon coach | barrel 2 avenue 3"),
    ("The Goods Yard", 120, "charge to leap the freight",
     "yard vault yard vault fence yard | barrel vault yard crates yard vault yard"),
    ("The Sunset Express", 140, "red lights mean a train",
     "yard express vault express fence express yard"
     " | express alley express vault yard express vault"),
    ("Trestle Bridge", 145, "ride the flatcars over the gorge",
     "flatcar yard flatcar express crates flatcar yard"
     " | flatcar express vault flatcar express yard flatcar vault"),
    ("Butt the Points", 145, "charge the lever to turn the freight",
     "points yard points flatcar express vault | express points flatcar alley points yard"),
    ("Grand Junction", 170, "every line at once",
     "express junction vault junction alley flatcar"
     " | points junction crates express vault junction"),
    ("End of the Line", 155, "showdown with the cowboy",
     "express 1 flatcar vault yard | junction 2 points express 3"),
    ("Moonlight Crossing", 130, "ride, or leap from crate to crate",
     "raft raft cargo flotilla raft cargo raft | raft cargo flotilla raft cargo flotilla"),
    ("Sinking Feeling", 140, "logs bubble, then they sink",
     "raft log raft log cargo log flotilla | log crates log raft barrel log flotilla"),
    ("The Night Ferry", 160, "the ferry runs between the jetties",
     "raft ferry log cargo ferry | flotilla log ferry fence log cargo"),
    ("Swept Away", 170, "the shallows carry you sideways",
     "current raft current log barrel current | ferry current log cargo current flotilla rapids"),
    ("Gator Bend", 180, "the mud is crawling with gators",
     "gator current gator rapids alley flotilla"
     " | gator ferry rapids cargo current gator rapids"),
    ("Midnight Landing", 165, "showdown with the cowboy",
     "gator 1 rapids current | log 2 rapids 3"),
    ("Rolling Stones", 150, "a shadow means a falling rock",
     "boulder alley rockfall crates boulder rockfall"
     " | alley rockfall fence boulder alley rockfall"),
    ("The Narrows", 160, "cracked ledges will not wait",
     "ledge boulder ledge gorge rockfall ledge | boulder gorge ledge rockfall ledge gorge"),
    ("Dust Devil", 170, "gusts blow you along the sand",
     "storm boulder storm ledge fence storm alley | rockfall storm ledge gorge storm boulder"),
    ("Stampede!", 180, "find the gap and run with the herd",
     "stampede boulder stampede storm alley | stampede gorge stampede rockfall stampede"),
    ("First Light", 195, "a landslide, and all that came before",
     "rockfall storm stampede ledge landslide | storm gorge stampede ledge landslide"),
    ("The Last Roundup", 235, "the herd is just beyond him",
     "stampede 1 gorge landslide | 2 landslide 3"),
)  # fmt: skip
