// What a learner has built up, in one item of this browser's storage. docs/learn.md describes them.
import { kept, memory } from "../stored/storage.js";
import { VERSION, shaped } from "./merging.js";

const COUNTED = 5000; // answers remembered, so that none counts twice
const aside = memory(); // in the place of a newer release's item, which is left as it is

export const NOT_KEPT = "This browser is not storing your record, so it lasts only until this page is closed or reloaded.";

export function createRecord(name, blank) {
  const isNewer = kept(name).get()?.v > VERSION;
  const stored = isNewer ? kept(name, () => aside) : kept(name);
  const read = () => shaped(stored.get(), blank);

  // Reads just before it writes, so that another tab's answers are kept.
  function update(change) {
    const before = read();
    stored.put({ ...before, ...change(before), updated: Math.max(Date.now(), before.updated + 1) });
  }

  function countOnce(key, score, change) {
    if (read().counted.includes(key)) return;
    update((item) => {
      const [counted, scores] = [[...item.counted, key].slice(-COUNTED), { ...item.scores, [key]: score }];
      return { ...change(item), counted, scores: Object.fromEntries(counted.map((each) => [each, scores[each]])) };
    });
  }

  return { read, update, countOnce, isKept: () => !isNewer && stored.isKept() };
}
