// This page's tab, wired to the browser: every script acts through `act`.
import { keepAwake } from "./app/awake.js";
import { linkOutside, openOutside } from "./app/embedded.js";
import { isEmbedded } from "./app/place.js";
import { ask, isAway, isBehind, isOutdated, screen } from "./asking.js";
import { notify, say } from "./draw/notice.js";
import { createAddress } from "./game/address.js";
import { ownAttitude } from "./game/attitude.js";
import { createStore } from "./game/store.js";
import { createTab } from "./game/tab.js";
import { lasting } from "./stored/storage.js";
import { onHistoryMove } from "./streamlit.js";

export const site = { pages: [], shows: [], attitude: [] };
export const store = createStore(lasting);
const address = createAddress(() => ask());
export const tab = createTab(site, address, store, notify, ownAttitude);

const watchers = new Map();
let playedOn; // the page whose game was in progress when its live view was last shown

export const here = () => Object.fromEntries([...new URL(tab.link()).searchParams].filter(([name]) => !name.startsWith("embed")));

// Whether the server drew these parameters for the address as it now is.
export function isCurrent(query) {
  const wanted = Object.entries(here());
  return wanted.length === Object.keys(query).length && wanted.every(([name, value]) => query[name] === value);
}

// `listener` hears of every action, answer and change in another tab, while `node` is on the page.
export const watch = (node, listener) => watchers.set(node, listener);

// In a room, the wait for the first event counts too.
function isInProgress() {
  const { page, body, is_in_play } = screen();
  if (body) playedOn = is_in_play && page;
  const state = tab.now();
  return playedOn === state.page && (tab.isBegun(state) || document.documentElement.hasAttribute("data-in-room"));
}

export function changed(action) {
  document.documentElement.toggleAttribute("data-outdated", isOutdated());
  say(isAway() ? "No connection. Taps are still recorded." : isBehind() ? "Waiting for the server. Keep tapping." : "");
  for (const [node, listener] of watchers) node.isConnected ? listener(action) : watchers.delete(node);
  isEmbedded ? linkOutside(tab) : keepAwake(isInProgress());
}

export function act(action) {
  // Keys of the page just left must not write into the link of the next.
  if (screen().page !== tab.now().page && !tab.isErrand(action)) return notify("That page has been left. The next one is on its way.");
  if (isEmbedded && openOutside(action, tab)) return;
  if (isAway() && action.to?.share) return notify("Share needs a connection.");
  changed(tab.act(action));
}

// What is stored may hold half an emoji, which the server could not draw.
export const sendable = (value) => JSON.parse(JSON.stringify(value), (_, each) => each?.toWellFormed?.() ?? each);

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
