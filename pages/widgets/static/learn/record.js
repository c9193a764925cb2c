// What a learner has built up, in one item of this browser's storage. docs/learn.md describes them.
import { write } from "../game/storage.js";

const VERSION = 1;
const COUNTED = 5000; // answers remembered, so that none counts twice
const unsaved = new Map(); // what the browser refused lasts as long as the tab

export const NOT_KEPT = "This browser is not storing your record, so it lasts only until this page is closed or reloaded.";

function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

// A field that is missing or of another kind than in `blank` starts afresh.
export function createRecord(name, blank) {
  const empty = { v: VERSION, counted: [], ...blank };
  const kind = (value) => value?.constructor;

  function read() {
    let item;
    try {
      item = unsaved.get(name) ?? parsed(localStorage.getItem(name));
    } catch {
      item = empty;
      unsaved.set(name, item);
    }
    // A newer release's item is left as it is.
    if (item?.v > VERSION) unsaved.set(name, (item = empty));
    return Object.fromEntries(Object.entries(empty).map(([field, none]) => [field, kind(item?.[field]) === kind(none) ? item[field] : none]));
  }

  // Reads just before it writes, so that another tab's answers are kept.
  function update(change) {
    const before = read();
    const item = { ...before, ...change(before) };
    try {
      if (!unsaved.has(name)) return write(localStorage, name, item);
    } catch {
      // full or blocked
    }
    unsaved.set(name, item);
  }

  return {
    read,
    update,
    isKept: () => !unsaved.has(name),
    countOnce: (key, change) => update((item) => (item.counted.includes(key) ? {} : { ...change(item), counted: [...item.counted, key].slice(-COUNTED) })),
  };
}
