// This page's tab, wired to the browser: every script acts through `act`.
import { notify, say } from "./draw/notice.js";
import { createAddress } from "./game/address.js";
import { createStore } from "./game/store.js";
import { createTab } from "./game/tab.js";
import { isConnected, onConnectionChange, onHistoryMove, rerun } from "./streamlit.js";

const RETRY_MS = 1500;

export const site = { pages: [], shows: [], attitude: [] };
export const store = createStore(() => localStorage);
const address = createAddress(catchUp);
export const tab = createTab(site, address, store, notify);

const watchers = new Map();
let drawn = { query: {} };
let retry, isLate, isAway;

// Whether the server drew these parameters for the address as it now is.
export function isCurrent(query) {
  const wanted = [...new Map(new URLSearchParams(location.search))].filter(([name]) => !name.startsWith("embed"));
  return wanted.length === Object.keys(query).length && wanted.every(([name, value]) => query[name] === value);
}

export const caption = () => drawn.caption;
export const isDrawn = () => drawn.page === tab.now().page && isCurrent(drawn.query);

// Actions made while the server is away are safe in the address, but a reconnect does not rerun.
function catchUp() {
  rerun();
  expectAnswer();
}

function expectAnswer() {
  retry ??= setTimeout(() => {
    retry = undefined;
    isLate = !isDrawn();
    if (isLate) catchUp();
    changed();
  }, RETRY_MS);
}

// Whether the address has moved on, and no answer is to be expected soon.
export const isBehind = () => (isLate || isAway) && !isDrawn();

// The browser knows that the network has gone long before the socket does.
export const isCutOff = () => isAway || !isConnected();

function followConnection() {
  isAway = !isConnected() || !navigator.onLine;
  changed();
  if (!isAway && !isDrawn()) catchUp();
}

// From Streamlit's first answer on: until then, having no connection is as it should be.
export function watchConnection() {
  if (isAway !== undefined) return;
  isAway = false;
  onConnectionChange(followConnection);
  for (const type of ["online", "offline"]) addEventListener(type, followConnection);
}

// `listener` hears of every action and every change in another tab, while `node` is on the page.
export const watch = (node, listener) => watchers.set(node, listener);

export function changed(action) {
  say(isAway ? "No connection. Taps are still recorded." : isBehind() ? "Waiting for the server. Keep tapping." : "");
  for (const [node, listener] of watchers) node.isConnected ? listener(action) : watchers.delete(node);
}

export function act(action) {
  // Keys of the page just left must not write into the link of the next.
  if (drawn.page !== tab.now().page && !tab.isErrand(action)) return notify("That page has been left. The next one is on its way.");
  if (isAway && action.to?.share) return notify("Share needs a connection.");
  changed(tab.act(action));
}

function arrive() {
  tab.arrive();
  changed();
}

export function drew(page) {
  Object.assign(site, page.site);
  drawn = page;
  clearTimeout(retry);
  retry = undefined;
  if (!isDrawn()) return expectAnswer();
  isLate = false;
  isAway &&= !isConnected(); // a server on this machine answers with no network
  if (page.respelled) tab.act({ do: "respell", link: page.respelled });
  arrive();
}

onHistoryMove(() => {
  address.forget();
  arrive();
  expectAnswer();
});
addEventListener("storage", arrive);
addEventListener("pageshow", arrive);
document.addEventListener("visibilitychange", arrive);
