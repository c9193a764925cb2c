-- A database as version 1 wrote it. Every later version must read it: never edit this file.
BEGIN TRANSACTION;
CREATE TABLE gameshow_changes (
	room TEXT NOT NULL,
	revision INTEGER NOT NULL,
	game TEXT NOT NULL,
	link TEXT NOT NULL,
	at DOUBLE NOT NULL,
	PRIMARY KEY (room, revision)
);
INSERT INTO "gameshow_changes" VALUES('rebkxf6zb6c52rl2',1,'a','/go_big?v=1&log=4',1800000000.0);
INSERT INTO "gameshow_changes" VALUES('rebkxf6zb6c52rl2',2,'a','/go_big?v=1&log=4-3',1800000000.0);
CREATE TABLE gameshow_players (
	room TEXT NOT NULL,
	player TEXT NOT NULL,
	name TEXT NOT NULL,
	PRIMARY KEY (room, player)
);
INSERT INTO "gameshow_players" VALUES('rebkxf6zb6c52rl2','ohs7fumvuvnu4ito','Zoë');
CREATE TABLE gameshow_rooms (
	room TEXT NOT NULL,
	key_hash TEXT NOT NULL,
	born TEXT NOT NULL,
	serial INTEGER NOT NULL,
	revision INTEGER NOT NULL,
	touched DOUBLE NOT NULL,
	PRIMARY KEY (room)
);
INSERT INTO "gameshow_rooms" VALUES('rebkxf6zb6c52rl2','3eb1bd439947eb762998e566ccc2e099c791118b2f40579cc4f7da2b5061b7f9','fbc720ec',2,2,1800000000.0);
CREATE TABLE gameshow_schema (
	version INTEGER NOT NULL
);
INSERT INTO "gameshow_schema" VALUES(1);
CREATE TABLE gameshow_votes (
	room TEXT NOT NULL,
	game TEXT NOT NULL,
	decision TEXT NOT NULL,
	player TEXT NOT NULL,
	event TEXT NOT NULL,
	serial INTEGER NOT NULL,
	PRIMARY KEY (room, game, decision, player)
);
INSERT INTO "gameshow_votes" VALUES('rebkxf6zb6c52rl2','a','d1','ohs7fumvuvnu4ito','stop',2);
COMMIT;
