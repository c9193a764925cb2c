// Keeps the screen up with the address. Our route answers a tap. Streamlit runs its page only for
// what it alone draws, or where the route cannot be reached, and sends the same screen.
import { alone } from "./app/place.js";
import { knownScreen } from "./draw/ahead.js";
import { drawScreen } from "./draw/screen.js";
import { styled } from "./draw/styles.js";
import { arrive, changed, isCurrent, site, tab } from "./page.js";
import { call, hasRoutes } from "./routes.js";
import { isConnected, onConnectionChange, rerun, tellHost } from "./streamlit.js";

const LATE_MS = 1500;
const AGAIN_MS = 1000; // at the least, between askings for a screen that is still not whole
const AT_ONCE = 3; // of a browser's six connections

let shown = { query: {} };
let ran; // the screen that Streamlit's page was last drawn for
let requested; // the address that it was last asked to run for
let lateness, isLate, isCutOff;
let isFinishing; // a screen that is not whole yet
let flying = []; // the links that have been asked for, the oldest first

export const screen = () => shown;
const isForHere = (screen) => screen.page === tab.now().page && isCurrent(screen.query);
export const isAnswered = () => isForHere(shown);
const isBusy = (run) => run.has_more || !run.is_whole;

function isRunDue() {
  if (!ran) return false;
  if (isForHere(ran)) return isAnswered() && shown.has_more && ran.room?.revision.game !== shown.room?.revision.game;
  return ran.page !== tab.now().page || isBusy(ran) || (isAnswered() && shown.has_more);
}

// Whether Streamlit shows figures of its own that are for another address.
export const isOutdated = () => Boolean(ran?.has_more) && isRunDue();
// Whether all of the page is for the address, Streamlit's part too.
export const isDrawn = () => isAnswered() && (ran ? !isRunDue() : !shown.has_more);
export const isAway = () => Boolean(isCutOff) || alone === "offline";
// Whether the address has moved on, and no answer is to be expected soon.
export const isBehind = () => Boolean(isLate || isCutOff) && (!isAnswered() || isRunDue());

const afterPaint = (work) => (document.hidden ? work() : requestAnimationFrame(() => setTimeout(work)));

const runFor = () => location.href + shown.room?.revision.game;

function run(isForced) {
  if (runFor() === requested && !isForced) return;
  requested = runFor();
  afterPaint(rerun); // Streamlit takes a frame's time to begin
}

// Whether Streamlit is the one to ask for the address.
function isStreamlits() {
  const { page, viewer } = tab.now();
  const isLive = !viewer.view && (viewer.room || site.shows.some(({ name }) => name === page));
  return !hasRoutes() || (ran && !isLive);
}

async function get(isAgain) {
  const link = new URL(tab.link());
  if (flying.some(({ href }) => href === link.href) || flying.length >= AT_ONCE) return;
  flying.push(link);
  const headers = isAgain ? { "Gameshow-Again": "yes" } : {};
  const answer = await call(`screen/${tab.now().page}${link.search}`, { headers }).then((each) => each.json(), () => {}).catch(() => {});
  const place = flying.indexOf(link);
  // An answer overtakes those that were asked for before it.
  flying = answer ? flying.slice(place + 1) : flying.filter((each) => each !== link);
  if (!answer) {
    isCutOff = (hasRoutes() && !isConnected()) || !navigator.onLine;
    run(true);
    return changed();
  }
  isCutOff = false;
  if (answer.page !== shown.page) await styled(answer.styles);
  if (isForHere(answer) || (place >= 0 && !isAnswered() && answer.page === shown.page)) take(answer);
  else changed();
  if (!isAnswered() && tab.link() !== link.href && !isStreamlits()) get(); // it may have had to wait its turn
}

// For the address as it now is. `isRunning` after Back, which Streamlit hears of by itself.
export function ask({ isRunning, isForced } = {}) {
  const { viewer } = tab.now();
  if (isRunning) requested = runFor();
  if (!isStreamlits()) knownScreen() && !isAnswered() ? afterPaint(() => get()) : get();
  if (isStreamlits() || isRunDue() || viewer.panel || viewer.share || (isForced && !isAnswered())) run(isForced);
  else if (!isRunning) requested = undefined;
  tellHost();
  expectAnswer();
}

// Actions made while the server is away are safe in the address.
function expectAnswer() {
  lateness ??= setTimeout(() => {
    lateness = undefined;
    isLate = !isAnswered() || isRunDue();
    if (isLate) ask({ isForced: true });
    changed();
  }, LATE_MS);
}

// Of two screens for one link, which come by two ways, the later may be the older.
function isOlder(screen) {
  if (!isAnswered()) return false;
  return screen.room && shown.room ? screen.room.now < shown.room.now : shown.is_whole && !screen.is_whole;
}

async function finish() {
  if (isFinishing) return;
  isFinishing = true;
  while (isAnswered() && !shown.is_whole && hasRoutes()) await Promise.all([get(true), new Promise((later) => setTimeout(later, AGAIN_MS))]);
  isFinishing = false;
}

export function take(screen) {
  if (!(isForHere(screen) && isOlder(screen))) drawScreen((shown = screen));
  if (isAnswered()) {
    if (screen.respelled) tab.act({ do: "respell", link: screen.respelled });
    finish();
  }
  settle();
  if (screen.action && isForHere(screen)) changed(tab.act(screen.action));
}

function settle() {
  if (isRunDue()) run();
  if (isAnswered() && !isRunDue()) [lateness, isLate] = [clearTimeout(lateness), false];
  else expectAnswer();
  isAnswered() ? arrive() : changed();
}

// Streamlit may call a component again with what it sent long ago.
export function takeFromRun(screen) {
  if (!ran) watchConnection();
  ran = screen;
  isCutOff &&= !isConnected(); // a server on this machine answers with no network
  const isAllThereIs = !isAnswered() && (!hasRoutes() || !shown.body || shown.page !== tab.now().page);
  isForHere(screen) || isAllThereIs ? take(screen) : settle();
}

// From Streamlit's first answer on: until then, its having no connection is as it should be.
function watchConnection() {
  onConnectionChange(() => followConnection(isConnected() && navigator.onLine));
}

function followConnection(isBack) {
  isCutOff = !isBack;
  changed();
  if (isBack && (!isDrawn() || shown.room)) ask({ isForced: true });
}

// The browser knows that the network has gone long before a socket does.
for (const type of ["online", "offline"]) addEventListener(type, () => followConnection(navigator.onLine));
