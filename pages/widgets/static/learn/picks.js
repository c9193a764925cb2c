// The viewer's own picks, kept for their profile. docs/profile.md describes the item.
import { items } from "../game/link.js";
import { tab, watch } from "../page.js";
import { MOST_PICKS, PICKS, picksOf } from "./merging.js";
import { createRecord } from "./record.js";

export const pickRecord = () => createRecord("gameshow.picks", PICKS);

// Only the first pick at a position counts: the next is made after seeing the answer.
export function keepPicks(picks) {
  const record = pickRecord();
  const held = picksOf(record.read());
  const known = new Set(held.map(([link]) => link));
  const fresh = picks.filter(([link]) => !known.has(link)).map(([link, event]) => [link, event, Date.now()]);
  if (fresh.length) record.update(() => ({ picks: [...held, ...fresh].slice(-MOST_PICKS) }));
}

// What this tab has tapped and not yet kept. Picks that came in someone else's link are not here.
const tapped = new Set();
const nameOf = (at, event) => `${at}_${event}`.toLowerCase();

function noteTap(action) {
  for (const { do: does, key, event } of [action ?? []].flat()) {
    if (does === "pick") tapped.add(nameOf(key, event));
    const { practice, log } = does === "record" ? tab.now().game : {};
    if (practice) tapped.add(nameOf(items(log).lastIndexOf(event), event));
  }
  if (["open", "visit", "fresh", "resume"].includes(action?.do)) tapped.clear();
}

// With each screen of a live view (pages/live/picks.py).
export function notePicks(shown = []) {
  watch(document.documentElement, noteTap);
  const own = shown.filter(({ pick: [, event], at }) => at.some((name) => tapped.delete(nameOf(name, event))));
  if (own.length) requestAnimationFrame(() => setTimeout(keepPicks, 0, own.map(({ pick }) => pick))); // after the paint
}
