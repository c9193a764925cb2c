// My games: one item a game, so that two tabs cannot overwrite each other's. A deleted game
// leaves a mark, by which an old picture of it is known. Only tab.js writes here.
import { DELETED, GAME } from "../stored/kinds.js";
import { askToKeep, write } from "../stored/storage.js";

// `storage` is asked for at each use, since a browser that blocks it throws even then.
export function createStore(storage) {
  const unsaved = new Map(); // what the browser refused lasts as long as the tab
  let asked; // once a game is saved, for storage that the browser will not clear by itself

  function attempt(action) {
    try {
      return action(storage()) ?? true;
    } catch {
      return false;
    }
  }

  const get = (key) => (unsaved.has(key) ? unsaved.get(key) : attempt((items) => JSON.parse(items.getItem(key)) ?? false));

  function put(key, value) {
    unsaved.delete(key);
    if (!attempt((items) => write(items, key, value, key.startsWith(DELETED)))) unsaved.set(key, value);
  }

  // Into the room that a deletion has made, unless another tab has stored the game since.
  function saveUnsaved() {
    for (const [key, game] of [...unsaved]) {
      const isOutdone = attempt((items) => JSON.parse(items.getItem(key))?.updated > game?.updated);
      if (!isOutdone) put(key, game);
    }
  }

  function list(prefix) {
    const keys = new Set([...(attempt(Object.keys) || []), ...unsaved.keys()]);
    return [...keys].filter((key) => key.startsWith(prefix)).map(get).filter((each) => each?.id);
  }

  const isGame = (game) => typeof game?.link === "string";
  const latestFirst = (a, b) => b.updated - a.updated;

  return {
    get: (id) => [get(GAME + id)].find(isGame),
    all: () => list(GAME).filter(isGame).sort(latestFirst),
    isDeleted: (id) => Boolean(get(DELETED + id)),
    isStored: (id) => attempt(() => true) && (id ? !unsaved.has(GAME + id) : !unsaved.size),
    isBlocked: () => !attempt(() => true),
    isLasting: async () => Boolean((await navigator.storage?.persisted?.().catch(() => false)) || (await asked)),

    // Only a show's latest real game is resumed: an older one was left on purpose.
    unfinished(show) {
      const latest = [...list(GAME), ...list(DELETED)].sort(latestFirst).find((game) => game.show === show && !game.practice);
      return isGame(latest) && !latest.finished ? latest : undefined;
    },

    put(game) {
      put(GAME + game.id, game);
      asked ??= askToKeep();
      if (get(DELETED + game.id)) put(DELETED + game.id, null);
    },
    drop: (id) => put(GAME + id, null),
    delete({ id, show, practice, updated }) {
      put(GAME + id, null);
      put(DELETED + id, { id, show, practice, updated }); // smaller than the game, so it may use the reserve
      saveUnsaved();
    },
  };
}
