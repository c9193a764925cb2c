// Which game the host's room shows, and what the room has yet to hear of. The key stays here.
import { app, kept, random } from "./app.js";
import * as board from "./board.js";

const GAMES = 100; // as the server keeps
const LESSON = "lesson"; // the tag of a game that is one (gameshow_core/rooms/classroom.py)
const CORRECTIONS = 500;
const IDLE_MS = 30 * 24 * 3600 * 1000;

// { key, device, revision, touched, closing, games, corrections }. The last game is the one shown.
const record = kept("gameshow.room");
// { of, id, confirmed }. Apart, because every tab writes it, and might write over another's tap.
const receipt = kept("gameshow.room.receipt");
const thisTab = kept("gameshow.hosting", "tabs");

// A room that has expired is not brought back.
export function room() {
  const held = app.mayHost && record.get();
  if (!held?.games?.length || Date.now() - held.touched > IDLE_MS) return undefined;
  const { id, confirmed = 0 } = receipt.get()?.of === held.key ? receipt.get() : {};
  return { ...held, id, confirmed };
}

export const isKept = () => record.isKept();
const amend = (changes) => record.put({ ...record.get(), ...changes });
export const canShow = (state) => Boolean(state.show) && !state.game.practice && !app.isFollower(state);

export function isShown(state) {
  const shown = room()?.games.at(-1);
  if (!shown || !canShow(state) || shown.show !== state.show.name) return false;
  return shown.id ? shown.id === state.id : app.same(shown.whole, state.game);
}

// A host who steps through a finished game shows the room only as much as they have seen.
function seenOf({ game, viewer, branch, left }) {
  const seen = branch ? left : (viewer.seen ?? viewer.at);
  return Math.min(Number(seen ?? Infinity) || 0, app.items(game.log).length);
}

export const asChange = ({ revision, tag, link }) => [revision, tag, link];

function publish(state, old) {
  const { games = [], corrections = [], revision: sent = 0, confirmed = 0, touched } = room() ?? {};
  const revision = Math.max(sent, confirmed);
  const seen = Math.max(seenOf(state), old && app.same(old.whole, state.game) ? old.seen : 0);
  const log = app.items(state.game.log).slice(0, seen).join("-");
  const link = app.tab.linkOf({ ...state, game: { ...state.game, log } });
  const isNews = link !== old?.link || old.tag !== games.at(-1).tag;
  const game = { tag: old?.tag ?? random(4), id: state.id, saved: state.revision, show: state.show.name, whole: state.game, seen, link, revision: isNews ? revision + 1 : old.revision };
  // Votes follow their decisions through both sides of a correction, so a lost room needs those too.
  const isCorrection = old && !["-", "&log="].some((join) => `${link}-`.startsWith(old.link + join));
  const sides = isCorrection ? [old, game].map(asChange) : [];
  return { revision: revision + isNews, touched: isNews ? Date.now() : touched, corrections: [...corrections, ...sides].slice(-CORRECTIONS), games: [...games.filter(({ tag }) => tag !== game.tag), game].slice(-GAMES) };
}

// The room goes to this game. One that it has shown before keeps its votes.
export function show(state) {
  const { games, key } = room();
  const known = games.find(({ id }) => id && id === state.id);
  thisTab.put(key.slice(0, 4));
  amend(publish(state, known));
}

export function start(state) {
  const key = random(16);
  forget();
  record.put({ key, ...publish(state) });
  thisTab.put(key.slice(0, 4));
}

export const lesson = () => [room()?.games.at(-1)].find((game) => game?.tag === LESSON);

// The room, opened if need be, goes to a step of the lesson. It stays wherever the teacher browses.
export function teach(link) {
  if (!room()) forget();
  const { key = random(16), games = [], revision: sent = 0, confirmed = 0 } = room() ?? {};
  const revision = Math.max(sent, confirmed) + 1;
  amend({ key, revision, touched: Date.now(), games: [...games.filter(({ tag }) => tag !== LESSON), { tag: LESSON, link, revision }].slice(-GAMES) });
  thisTab.put(null);
}

// From all that the room has kept of its changes. Gives its games.
export function adopt({ key, device, id, revision, changes }) {
  const latest = new Map(changes.map(([revision, tag, link]) => [tag, { revision, tag, link }]));
  const games = [...latest.values()].sort((a, b) => a.revision - b.revision).map((each) => {
    if (each.tag === LESSON) return each;
    const { show, game } = app.read(each.link, app.site);
    return { ...each, show: show?.name, whole: game, seen: app.items(game.log).length };
  });
  forget();
  record.put({ key, device, revision, touched: Date.now(), games, corrections: changes.slice(-CORRECTIONS).map((change) => change.slice(0, 3)) });
  confirm(id, revision);
  thisTab.put(lesson() ? null : key.slice(0, 4));
  return games;
}

export function confirm(id, revision) {
  const held = room();
  if (revision !== held.confirmed || id !== held.id) receipt.put({ of: held.key, id, confirmed: revision });
}

export function forget() {
  record.put(null);
  receipt.put(null);
  board.forget();
}

// A room that never opened leaves nothing to delete.
export const close = (hasFailed) => (hasFailed && !room().id ? forget() : amend({ closing: true }));

// The game may have moved on before this script was loaded.
export function catchUp(now) {
  if (app.mayHost && record.get() && !room()) forget(); // it has expired, and its players' names go with it
  const shown = room()?.games.at(-1);
  if (isShown(now) && now.revision > shown.saved) amend(publish(now, shown));
}

// After each action. Two tabs on one game may look at it differently, and the one that acts has the say.
export function noticed(before, now, action) {
  const held = room();
  if (!action || !held || held.closing || !canShow(now)) return;
  const shown = held.games.at(-1);
  const isEdit = !app.tab.isErrand(action) && !app.same(before.game, now.game);
  const isPicked = action.do === "visit" ? now.show.name !== before.show?.name : action.do === "open" && before.page === "home" && !now.game.log;
  const isMove = ["fresh", "back"].includes(action.do) || (isPicked && now.page === now.show.name);
  if (isShown(now) || (isEdit && isShown(before))) {
    if (isEdit) thisTab.put(held.key.slice(0, 4));
    amend(publish(now, shown));
  } else if ((isEdit || isMove) && thisTab.get() === held.key.slice(0, 4)) {
    show(now);
  }
}
