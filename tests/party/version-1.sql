-- A party's database as version 1 wrote it. Never change this.
PRAGMA user_version = 1;
PRAGMA application_id = 0x50495043;
BEGIN TRANSACTION;
CREATE TABLE host (secret TEXT NOT NULL);
INSERT INTO "host" VALUES('00000000000000000000000000000000');
CREATE TABLE players (
        room INTEGER, id INTEGER, name TEXT NOT NULL, look INTEGER NOT NULL, token_hash TEXT,
        PRIMARY KEY (room, id));
INSERT INTO "players" VALUES(1,1,'Zoë',0,'ca978112ca1bbdcafac231b39a23dc4da786eff8147c4e72b9807785afee48bb');
INSERT INTO "players" VALUES(1,2,'Bob',1,'3e23e8160039594a33894f6564e1b1348bbd7a0088d42c4acb73eeaed59c009d');
CREATE TABLE podiums (
        room INTEGER, serial INTEGER, player INTEGER, ended INTEGER, place INTEGER, points INTEGER,
        PRIMARY KEY (room, serial, player));
INSERT INTO "podiums" VALUES(1,1,1,1798000000000,1,100);
INSERT INTO "podiums" VALUES(1,1,2,1798000000000,2,80);
CREATE TABLE results (
        room INTEGER, serial INTEGER, player INTEGER, round INTEGER, ended INTEGER, key TEXT,
        level INTEGER, score INTEGER, place INTEGER, points INTEGER, speed INTEGER, run TEXT,
        PRIMARY KEY (room, serial, player));
INSERT INTO "results" VALUES(1,1,1,1,1798000000000,'clicker',1,5,1,100,100,'1.clicker.23.BB8755_DAAALAL4x5nmeZ7U.a919da13');
INSERT INTO "results" VALUES(1,1,2,1,1798000000000,'clicker',1,3,2,80,100,'1.clicker.21.BB8755_DAAAHAH4x5nmUA.2e023209');
CREATE TABLE rooms (
        id INTEGER PRIMARY KEY, code TEXT NOT NULL, cup TEXT NOT NULL, saved INTEGER NOT NULL);
INSERT INTO "rooms" VALUES(1,'BCDF','{"plan": [{"key": "clicker", "level": 1, "seconds": 60}], "phase": "playing", "players": [{"id": 1, "name": "Zo\u00eb", "look": 0}, {"id": 2, "name": "Bob", "look": 1}], "joined": 2, "locked": false, "slow": false, "totals": [], "number": 0, "serial": 2, "seed": 458350230, "entries": [{"player": 2, "score": 6, "ticks": 13, "speed": 100, "run": "1.clicker.25.BB203j1NAAANAN4x5nmeZ7e1A.2ecfcc11"}], "played": 0, "void": "", "starts": 1798000003000, "ends": 1798000063000, "held": null}',1798000000000);
COMMIT;
