// My games, in localStorage: one item a game, so that two tabs cannot overwrite each other.
// The history entry holds the id of the game that it shows.

const PREFIX = "gameshow.game.";
const unsaved = new Map(); // where the browser stores nothing, games last as long as the tab
let drawn;

function attempt(action, otherwise) {
  try {
    return action();
  } catch {
    return otherwise?.();
  }
}

function get(id) {
  const game = unsaved.get(id) ?? attempt(() => JSON.parse(localStorage.getItem(PREFIX + id)));
  return typeof game?.link === "string" ? game : undefined;
}

export function put(game) {
  unsaved.delete(game.id);
  attempt(
    () => localStorage.setItem(PREFIX + game.id, JSON.stringify(game)),
    () => unsaved.set(game.id, game),
  );
}

export function remove(id) {
  unsaved.delete(id);
  attempt(() => localStorage.removeItem(PREFIX + id));
}

export function all() {
  const keys = (attempt(() => Object.keys(localStorage)) ?? []).filter((key) => key.startsWith(PREFIX));
  const ids = new Set([...keys.map((key) => key.slice(PREFIX.length)), ...unsaved.keys()]);
  return [...ids].map(get).filter(Boolean).sort((a, b) => b.updated - a.updated);
}

export const rename = (id, name) => put({ ...get(id), name });

export const isStored = () => !unsaved.size && attempt(() => Boolean(localStorage));

// Only a show's latest real game is resumed: an older one was left on purpose.
export function unfinished(show) {
  const latest = all().find((game) => game.show === show && !game.practice);
  return latest?.finished ? undefined : latest;
}

// The history state for an edit of the game: one merely looked at is not yet the viewer's.
export function claim() {
  if (history.state?.game) return history.state;
  const same = drawn && all().find((game) => game.link === drawn.link);
  return { game: same?.id ?? Date.now().toString(36) + Math.random().toString(36).slice(2, 6) };
}

export function remember(game) {
  drawn = game;
  if (!game || !location.pathname.endsWith(game.show)) return;
  const id = history.state?.game;
  const old = id && get(id);
  if (!id || old?.link === game.link) return;
  if (game.begun || old?.name) put({ v: 1, name: "", ...old, ...game, id, updated: Date.now() });
  else remove(id);
}
