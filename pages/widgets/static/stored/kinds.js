// Everything that the site keeps in a browser. Nothing else can be written (storage.js), and a
// backup holds every kind that does not say why it `staysHere`. To add one, add a row.
//
// `key` is an item's name or, ending in a full stop, the start of several. `called` is for saying
// what was restored. `merge(mine, theirs, get, rest)` gives what to keep when a backup's item meets
// this browser's, which may be null: `get` reads any other item, and `rest` is what follows `key` in
// this one's name. It must trust nothing in `theirs`, and change nothing the second time.
import { mergeDrills, mergePicks, mergeRatings } from "../learn/merging.js";

export const GAME = "gameshow.game.";
export const DELETED = "gameshow.deleted.";
const HOSTS = "A room’s key is a secret, and its scoreboard has other people’s names. Rooms move by a link of their own.";

const isObject = (value) => value?.constructor === Object;
const later = (mine, theirs) => (theirs.updated > (mine?.updated ?? 0) ? theirs : mine);

// Whoever has a name in a room here keeps it.
function mergePlayers(mine, theirs) {
  const isNew = ([room, player]) => isObject(player?.ballots) && (!mine?.[room] || (player.key && !mine[room].key));
  const joined = ([room, { confirmed, ...player }]) => [room, { ...player, ballots: { ...mine?.[room]?.ballots, ...player.ballots } }];
  const added = Object.entries(theirs).filter(isNew).map(joined);
  return added.length ? { ...mine, ...Object.fromEntries(added) } : mine;
}

export const KINDS = [
  { key: GAME }, // a backup lists these apart, and game/backup.js merges them
  { key: DELETED, merge: (mine, theirs, get, id) => mine ?? (theirs.id === id && !get(GAME + id) ? theirs : null) },
  { key: "gameshow.drills.", called: "drill streaks", merge: mergeDrills },
  { key: "gameshow.ratings.", called: "ratings", merge: mergeRatings },
  { key: "gameshow.picks", called: "picks", merge: mergePicks },
  { key: "gameshow.attitude", called: "attitude to risk", merge: later },
  { key: "gameshow.player", called: "places in rooms", merge: mergePlayers },
  { key: "gameshow.following", called: "places in rooms", merge: (mine, theirs) => mine ?? theirs },
  { key: "gameshow.room", staysHere: HOSTS },
  { key: "gameshow.room.", staysHere: HOSTS },
  { key: "gameshow.keys", staysHere: "The server draws them again." },
  { key: "gameshow.hosting", staysHere: "It lasts only as long as its tab." },
  { key: "gameshow.table", staysHere: "It lasts only as long as its tab." },
];

export const kindOf = (name) => KINDS.find(({ key }) => (key.endsWith(".") ? name.startsWith(key) : name === key));
