// Everything that a viewer can do to a game or to their view of it, as pure functions.
// A state is { show, game, branch, left, viewer, past, isUnderWay }: `left` is where a what-if left
// the real game, `past` is what Undo restores, and `isUnderWay` is the server's word that the game
// has not ended. Actions are data, and name what they act on.
import { gameNames, isEvent, items, omit, pick, same } from "./link.js";

export const PLACE = ["at", "seen", "on"]; // the point looked at, the furthest one seen, a choice implied there
const CORRECTING = ["fix", "insert", "rerate"];
const RETYPED = "typed-before"; // the event that the last one took the place of
const UNDO_DEPTH = 50;

export class Gone extends Error {}

const shown = (state) => state.branch ?? state.game;
const logOf = (state) => items(shown(state).log);
const whole = (text, most) => (/^\d+$/.test(text ?? "") ? Math.min(Number(text), most) : most);
const position = (state) => whole(state.viewer.at, logOf(state).length);
const furthest = (state) => Math.max(position(state), whole(state.viewer.seen ?? state.viewer.at, logOf(state).length));
const isBehind = (state) => position(state) < logOf(state).length;

function set(state, to) {
  const names = gameNames(state.show);
  const merged = { ...shown(state), ...state.viewer, ...to };
  return { ...state, [state.branch ? "branch" : "game"]: pick(merged, names), viewer: omit(merged, names) };
}

function moveTo(state, at, seen = furthest(state), on = null) {
  if (at >= logOf(state).length) return set(state, { at: null, seen: null, on: null });
  return set(state, { at: String(at), seen: seen > at ? String(seen) : null, on });
}

function splice(state, { place, old, events }) {
  const log = logOf(state);
  if (place > log.length + 1 || old.some((event, index) => !isEvent(log[place - 1 + index], event))) {
    throw new Gone("That event is no longer there, so nothing was changed.");
  }
  const moved = (at) => (at < place - 1 + old.length ? Math.min(at, place - 1) : at + events.length - old.length);
  log.splice(place - 1, old.length, ...events);
  return moveTo(set(state, { log: log.join("-") }), moved(position(state)), moved(furthest(state)));
}

// A tally is a list that is entered before the log, an item a tap, such as a contestant's ratings.
function tallyOf(state) {
  const { name, letters } = state.show.tally;
  return items(shown(state)[name]).flatMap((run) => ([...run.toUpperCase()].every((each) => letters.includes(each)) ? [...run.toUpperCase()] : [run]));
}

function withTally(state, list) {
  const { name, letters, blank } = state.show.tally;
  const filled = Array.from(list, (item) => item ?? blank);
  while (filled.at(-1) === blank) filled.pop();
  return set(state, { [name]: filled.join(filled.every((item) => item.length === 1 && letters.includes(item)) ? "" : "-") });
}

function leaveBranch(state) {
  const past = state.past.slice(0, state.past.findLastIndex((entry) => !entry.whatIf) + 1);
  const real = { ...state, past, branch: undefined, left: undefined, viewer: omit(state.viewer, [...PLACE, ...CORRECTING]) };
  return moveTo(real, whole(state.left, logOf(real).length), 0);
}

// Straight after an event, another of its kind is the viewer's second thought.
const isRestated = ({ restated }, old = "", event) => restated.some((kind) => [old, event].every((each) => new RegExp(`^(${kind})$`, "i").test(each)));

const whatIf = (state) => ({ ...state, branch: state.game, left: furthest(state) < logOf(state).length ? String(furthest(state)) : undefined });

const ACTIONS = {
  set: (state, { to }) => set(state, to),

  // One item of a list, or one `part` of that item. `of` is the list where the link has none.
  item(state, { name, of, place, part, value }) {
    const held = items({ ...shown(state), ...state.viewer }[name]);
    const list = held.length === of.length ? held : [...of];
    list[place] = part === undefined ? value : list[place].split("_").with(part, value).join("_");
    return set(state, { [name]: list.join("-") });
  },

  member(state, { name, item, value }) {
    const others = items(state.viewer[name]).filter((each) => each !== item);
    return set(state, { [name]: (value === "yes" ? [...others, item] : others).join("-") });
  },

  // `after` drops a tap on a key drawn for one moment only, and `once` a second tap on the same key.
  record(state, { event, after, once, isTyped }) {
    const [log, at, { fix, insert, on }] = [logOf(state), position(state), state.viewer];
    const old = log[fix - 1];
    if (old && !shown(state).practice) {
      return set(splice(state, { place: Number(fix), old: [old], events: insert ? [event, old] : [event] }), { fix: null, insert: null });
    }
    if (after !== undefined && Number(after) !== at) return state;
    if (isEvent(log[at], event)) return moveTo(state, at + 1);
    const before = [...log.slice(0, at), on].filter(Boolean);
    const replaced = isRestated(state.show, before.at(-1), event) && before.pop();
    if (isEvent(replaced || (once && before.at(-1)) || "", event)) return state;
    const events = { log: [...before, event].join("-"), at: null, seen: null, on: null, [RETYPED]: isTyped && replaced };
    return set(isBehind(state) && !state.branch ? whatIf(state) : state, events);
  },

  splice,

  rate(state, { value, place = Number(state.viewer.rerate) }) {
    const list = tallyOf(state);
    const { blank, length } = state.show.tally;
    const index = place >= 1 && place <= length ? place - 1 : [...list, blank].indexOf(blank);
    if (index >= length) return state;
    list[index] = value;
    return set(withTally(state, list), { rerate: null });
  },

  // A viewer's own choice while playing along. The first one stands.
  pick(state, { key, event }) {
    const picks = items(state.viewer.picks);
    if (picks.some((each) => each.startsWith(`${key}_`))) return state;
    // Whoever plays a game through again has done with entering it.
    return set({ ...state, past: isBehind(state) ? [] : state.past }, { picks: [...picks, `${key}_${event}`].join("-") });
  },

  see: (state, { at }) => set(moveTo(state, at), { fix: null, insert: null, from: null }),
  step: (state, { by }) => ACTIONS.see(state, { at: Math.max(position(state) + (by < 0 && state.viewer.on ? 0 : by), 0) }),

  keep: (state) => (state.branch ? { ...state, game: state.branch, branch: undefined, left: undefined } : state),
  real: (state) => (state.branch ? leaveBranch(state) : state),

  // The server has found that a what-if is the real game after all, spelled another way.
  rejoin(state, { log, at, on }) {
    if (!state.branch || !isEvent(state.branch.log, log) || state.viewer.at || !same(omit(state.branch, ["log"]), omit(state.game, ["log"]))) return state;
    const real = leaveBranch(state);
    return moveTo(real, at, position(real), on);
  },
};

function undo(state) {
  if (state.viewer.fix || state.viewer.rerate) return { ...state, viewer: omit(state.viewer, CORRECTING) };
  const last = state.past.at(-1);
  // While looking back, what was done at the game's end is out of sight, and so out of reach.
  if (last && Boolean(last.whatIf) === Boolean(state.branch) && (last.place.at || !isBehind(state))) {
    const { game, branch, left, place, passed = [], isSealed, isUnderWay } = last;
    const picks = items(state.viewer.picks).filter((each) => !passed.includes(each)).join("-");
    const viewer = { ...omit({ ...state.viewer, picks }, [...PLACE, RETYPED]), ...place };
    return { ...state, game, branch, left, isUnderWay, isSealed: isSealed ?? state.isSealed, viewer, past: state.past.slice(0, -1) };
  }
  const [log, picks] = [logOf(state), items(state.viewer.along && state.viewer.picks)];
  if (picks.length && !isBehind(state) && !state.branch && !state.viewer.room) return set(state, { picks: picks.slice(0, -1).join("-") });
  if (!log.length) return state.show?.tally && !shown(state).practice ? withTally(state, tallyOf(state).slice(0, -1)) : state;
  if (isBehind(state) || !(state.branch || state.isUnderWay)) return ACTIONS.step(state, { by: -1 });
  return set(state, { log: log.slice(0, -1).join("-"), at: null });
}

// Whether a change would be to a game that is only being looked at: from an earlier point, from
// another page, or after its end, unless this tab entered it. A correction is asked for by name.
function isLookedAt(state) {
  const { page, show, game, branch, viewer, past, isUnderWay } = state;
  if (branch || !game.log || viewer.fix || viewer.rerate) return false;
  return isBehind(state) || page !== show.name || !(isUnderWay || (past.length && !viewer.view));
}

// A list of actions is one step: all of it happens or none, and one Undo takes it back.
export function reduce(state, action) {
  if (action.do === "undo") return undo(state);
  const from = (start) => [action].flat().reduce((now, each) => ACTIONS[each.do](now, each), set(start, { [RETYPED]: null }));
  let next = from(state);
  const isKept = action.do === "keep" && state.branch;
  if (!isKept && same(state.game, next.game) && (!next.branch || same(state.branch, next.branch))) return set(next, pick(state.viewer, [RETYPED]));
  if (isLookedAt(state) && !same(omit(state.game, ["title"]), omit(next.game, ["title"]))) next = from(whatIf(state));
  const { game, branch, left, viewer, isSealed, isUnderWay } = state;
  // A question that was passed by recording what came next is put again if that was a slip.
  const passed = items(next.viewer.picks).filter((each) => !items(viewer.picks).includes(each));
  const entry = { game, branch, left, place: pick(viewer, PLACE), passed, isSealed, isUnderWay, whatIf: Boolean(next.branch) };
  return { ...next, viewer: omit(next.viewer, CORRECTING), past: [...state.past, entry].slice(-UNDO_DEPTH) };
}

// The same view of a newer copy of the game. What Undo held was about the older one.
export function caughtUp(state, game, isUnderWay) {
  const next = { ...state, game, past: [], isUnderWay, viewer: omit(state.viewer, [...CORRECTING, RETYPED]) };
  return state.branch ? next : moveTo(next, position(next));
}
