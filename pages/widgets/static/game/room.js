// A follower's link holds only their view. The game is the room's, as the server last drew it
// (`site.room`), and no action changes it: one that would makes a what-if.
import { reduce } from "./actions.js";
import { gameNames, omit, pick, same } from "./link.js";

export const isFollower = ({ page, viewer }) => page === "home" && Boolean(viewer.room);

export function withRoom(state, { room, shows }) {
  if (!isFollower(state) || !room || state.branch) return state;
  const show = shows.find(({ name }) => name === room.show);
  // A place or a pick in the room's last game says nothing about this one.
  const { name, tag, afresh } = room.about;
  const isStale = tag && (state.viewer[name] ?? tag) !== tag;
  const viewer = { ...state.viewer, ...(isStale && pick(afresh, Object.keys(state.viewer))), [name]: tag ?? state.viewer[name] };
  const stale = isStale ? Object.keys(afresh).filter((each) => !afresh[each]) : [];
  return { ...state, show, game: room.game, viewer: omit(viewer, [...gameNames(show), ...stale]), past: [] };
}

export function withoutRoom(state, { room }) {
  if (!isFollower(state) || state.branch) return state;
  const isIdle = room && !Object.keys(room.about.afresh).some((name) => state.viewer[name]);
  return { ...state, show: undefined, game: {}, viewer: omit(state.viewer, isIdle ? [room.about.name] : []) };
}

export function reduceFollower(state, action) {
  const next = reduce(state, action);
  if (state.branch || same(state.game, next.game)) return next;
  if (action.do === "undo") return reduce(state, { do: "step", by: -1 });
  return { ...next, game: state.game, branch: next.game, past: next.past.map((entry) => ({ ...entry, whatIf: true })) };
}
