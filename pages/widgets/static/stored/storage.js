// The one way to the browser's storage. It leaves room, without which Streamlit could not start.
import { isEmbedded } from "../app/place.js";
import { kindOf } from "./kinds.js";

const RESERVE = " ".repeat(10_000);
const unsaved = new Map(); // what the browser refused lasts as long as the tab

// A storage that goes with the page.
export function memory() {
  const items = Object.create({ getItem: (key) => items[key] ?? null, setItem: (key, text) => (items[key] = text), removeItem: (key) => delete items[key] });
  return items;
}

// Each is asked for at every use, since a browser that blocks it throws even then. An embed
// neither reads nor leaves anything.
const embeds = memory();
export const lasting = () => (isEmbedded ? embeds : localStorage);
export const tabs = () => (isEmbedded ? embeds : sessionStorage);

// Whether the browser agrees not to clear storage by itself. Firefox puts that to the viewer.
export const askToKeep = async () => !isEmbedded && navigator.storage?.persist?.().catch(() => false);

// Stores JSON, or removes the item for no value. Throws where storage is blocked or nearly full.
export function write(storage, key, value, mayUseReserve = false) {
  if (!kindOf(key)) throw new Error(`${key} is not in stored/kinds.js.`);
  if (!value) return storage.removeItem(key);
  const text = JSON.stringify(value);
  // Only a write tells how much room there is. JSON may end in spaces, so other tabs can read this one.
  if (!mayUseReserve && text.length > (storage.getItem(key)?.length ?? 0)) storage.setItem(key, text + RESERVE);
  storage.setItem(key, text);
}

function attempt(action, otherwise) {
  try {
    return action();
  } catch {
    return otherwise;
  }
}

export const keptNames = () => [...new Set([...attempt(() => Object.keys(lasting()), []), ...unsaved.keys()])];

// One value, which all tabs share. It is null if it is missing or damaged.
export function kept(name, storage = lasting) {
  return {
    isKept: () => !unsaved.has(name) && attempt(() => storage().getItem(name) !== undefined, false),
    get: () => (unsaved.has(name) ? unsaved.get(name) : attempt(() => JSON.parse(storage().getItem(name)), null)),
    put(value) {
      unsaved.set(name, value);
      attempt(() => {
        write(storage(), name, value);
        unsaved.delete(name);
      });
    },
  };
}
