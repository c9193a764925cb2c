// This page's tab, wired to the browser: every script acts through `act`.
import { ask, isAway, isBehind, isOutdated, screen } from "./asking.js";
import { notify, say } from "./draw/notice.js";
import { createAddress } from "./game/address.js";
import { createStore } from "./game/store.js";
import { createTab } from "./game/tab.js";
import { onHistoryMove } from "./streamlit.js";

export const site = { pages: [], shows: [], attitude: [] };
export const store = createStore(() => localStorage);
const address = createAddress(() => ask());
export const tab = createTab(site, address, store, notify);

const watchers = new Map();

export const here = () => Object.fromEntries([...new URL(tab.link()).searchParams].filter(([name]) => !name.startsWith("embed")));

// Whether the server drew these parameters for the address as it now is.
export function isCurrent(query) {
  const wanted = Object.entries(here());
  return wanted.length === Object.keys(query).length && wanted.every(([name, value]) => query[name] === value);
}

// `listener` hears of every action, answer and change in another tab, while `node` is on the page.
export const watch = (node, listener) => watchers.set(node, listener);

export function changed(action) {
  document.documentElement.toggleAttribute("data-outdated", isOutdated());
  say(isAway() ? "No connection. Taps are still recorded." : isBehind() ? "Waiting for the server. Keep tapping." : "");
  for (const [node, listener] of watchers) node.isConnected ? listener(action) : watchers.delete(node);
}

export function act(action) {
  // Keys of the page just left must not write into the link of the next.
  if (screen().page !== tab.now().page && !tab.isErrand(action)) return notify("That page has been left. The next one is on its way.");
  if (isAway() && action.to?.share) return notify("Share needs a connection.");
  changed(tab.act(action));
}

export function arrive() {
  tab.arrive();
  changed();
}

onHistoryMove(() => {
  address.forget();
  arrive();
  ask({ isRunning: true });
});
addEventListener("storage", arrive);
addEventListener("pageshow", arrive);
document.addEventListener("visibilitychange", arrive);
