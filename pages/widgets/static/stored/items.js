// A backup's part that is not games: every other item of a kind that travels (kinds.js).
import { kindOf } from "./kinds.js";
import { kept, keptNames } from "./storage.js";

const get = (name) => kept(name).get();

export function travellingItems() {
  const names = keptNames().filter((name) => kindOf(name)?.merge);
  return Object.fromEntries(names.sort().map((name) => [name, get(name)]).filter(([, item]) => item));
}

// Gives what the kinds that changed are called, how many items it could not use, and whether all is stored.
export function restoreItems(items) {
  const changed = new Set();
  let [unknown, isStored] = [0, true];
  for (const [name, theirs] of Object.entries(items)) {
    const kind = kindOf(name);
    if (!kind?.merge || theirs?.constructor !== Object) {
      unknown += 1;
      continue;
    }
    const [item, mine] = [kept(name), get(name)];
    const merged = kind.merge(mine, theirs, get, name.slice(kind.key.length));
    if (JSON.stringify(merged) === JSON.stringify(mine)) continue;
    item.put(merged);
    isStored &&= item.isKept();
    if (kind.called) changed.add(kind.called);
  }
  return { changed: [...changed].sort(), unknown, isStored };
}
