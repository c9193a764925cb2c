// The host's copy of the scoreboard. It puts back the players who are not there when a room is wiped.
import { kept } from "./app.js";

// { of, born, serial, players: { id: name }, votes: { "game decision": { id: event } }, rulings, is_locked }
const record = kept("gameshow.room.board");
export const held = (key) => [record.get()].find((board) => board?.of === key) ?? { of: key, born: "", serial: 0, players: {}, votes: {} };

export const forget = () => record.get() && record.put(null);

// How far the copy goes, so that the room tells only what came later; or all of it, for a room that lacks it.
export function enclosure(key, isWanted) {
  const { born, serial, players, votes, rulings, is_locked } = held(key);
  if (!isWanted) return { born, serial };
  const cast = Object.entries(votes).flatMap(([where, events]) => Object.entries(events).map(([id, event]) => [id, [...where.split(" "), event]]));
  return { born, serial, players, votes: cast, rulings, is_locked };
}

// Takes in the room's answer to `sent`. False if the room has lost what the copy holds.
export function update(key, sent, news, games) {
  const board = held(key);
  if (!news || board.born !== sent.born || board.serial !== sent.serial) return true; // another tab has heard more
  const isSameLife = news.born === board.born && news.serial >= board.serial;
  if (!isSameLife && !sent.players && (board.is_locked || Object.keys({ ...board.players, ...board.rulings }).length)) return false;
  const isOfRoom = ([where]) => games.some(({ tag }) => where.startsWith(`${tag} `));
  const votes = Object.fromEntries(isSameLife ? Object.entries(board.votes).filter(isOfRoom) : []);
  for (const [id, [game, decision, event]] of news.votes) (votes[`${game} ${decision}`] ??= {})[id] = event;
  for (const cast of Object.values(votes)) for (const id in cast) if (!(id in news.players)) delete cast[id];
  record.put({ ...news, of: key, votes });
  return true;
}
