// One listener for every key, button, link and shortcut on the page.
import { downloadTable } from "../draw/download.js";
import { make, notify } from "../draw/notice.js";
import { took } from "../draw/taken.js";
import { act, tab } from "../page.js";
import { afterTyping, drop, nudge, unreadable } from "./fields.js";
import { narrowed } from "./numbers.js";
import { scrollTo } from "./scroll.js";
import "./slider.js";

const PRESSED_MS = 180;
const DOUBLE_TAP = { ms: 400, px: 24 };
// A key that is hit twice within this has bounced. Ratings and Undo are tapped in quick runs.
const BOUNCE_MS = { event: 250, run: 140 };
const CONTROLS = "[data-event], [data-rating], [data-action], [data-scroll], [data-nudge], a[data-go]";
let last, lastKey;

export function actionOf(control) {
  const { action, event, rating, after, once, go } = control.dataset;
  if (action) return JSON.parse(action);
  if (event) return { do: "record", event, after, once: once !== undefined };
  if (rating) return { do: "rate", value: rating };
  if (go !== undefined) return go ? { do: "visit", page: go } : { do: "open", link: control.href };
}

const labelOf = (control) => (control.querySelector("b") ?? control).textContent;

// The second half of a double tap, on whatever has taken the place of the control that was meant.
export function isEcho(event, control) {
  const { timeStamp: time, clientX: x, clientY: y } = event;
  const isReplaced = last && (!last.control.isConnected || labelOf(last.control) !== last.label);
  if (isReplaced && labelOf(control) !== last.label && event.detail && time - last.time < DOUBLE_TAP.ms && Math.hypot(x - last.x, y - last.y) < DOUBLE_TAP.px) return true;
  last = { control, label: labelOf(control), time, x, y };
  return false;
}

// A button that a script draws for itself.
export const tapped = (label, use, className = "gs-button") => make("button", { type: "button", className, onclick: (event) => isEcho(event, event.target) || use() }, label);

function isBounce({ dataset: { event, rating } }, time) {
  const name = event ?? rating;
  if (name && name === lastKey?.name && time - lastKey.time < BOUNCE_MS[rating || event === "undo" ? "run" : "event"]) return true;
  lastKey = { name, time };
  return false;
}

// Whether a key is stopped. Only the address's own screen can bar one: an older one may be wrong.
function isStopped({ event, rating }, label) {
  const box = unreadable();
  if (box && (rating || event === "undo")) {
    drop(box); // Undo takes the typing back, and a rating takes its place
    return !rating;
  }
  const name = CSS.escape(event ?? rating ?? "");
  const cause = box && event ? `“${label}” was not recorded. Mend ${box.name.toLowerCase()} first, or Undo it.` : document.querySelector(`.gs-current .gs-pad :is([data-event="${name}"], [data-rating="${name}"])`)?.dataset.barred;
  if (cause) notify(cause);
  return Boolean(cause);
}

// `time` is that of a finger or a mouse, which may bounce as a keyboard does not.
export function press(control, time) {
  if (time !== undefined && isBounce(control, time)) return;
  const [action, label, data] = [actionOf(control), labelOf(control), { ...control.dataset }];
  if (control.matches(".gs-key")) {
    // Two repaints, where an animation would compete with the chart for every frame.
    control.toggleAttribute("data-pressed", true);
    setTimeout(() => control.removeAttribute("data-pressed"), PRESSED_MS);
  }
  afterTyping(() => {
    if (isStopped(data, label)) return;
    if (data.nudge) nudge(control.parentNode.querySelector("input"), Number(data.nudge));
    const before = tab.link();
    if (action) act(action);
    if ((data.event ?? data.rating) && tab.link() !== before) took(label, control);
    scrollTo(data.scroll);
  });
}

document.addEventListener("click", (event) => {
  const control = event.target.closest(CONTROLS);
  if (!event.target.closest(".gs-menu summary")) document.querySelector(".gs-menu")?.removeAttribute("open");
  if (event.target.matches("[data-table]")) downloadTable(event.target.closest(".gs-table"));
  if (!control) return event.target.closest("input, label, dialog") || afterTyping(() => {});
  if (control.matches("option")) return;
  if (control.href && (event.metaKey || event.ctrlKey || event.shiftKey)) return;
  if (control.href) event.preventDefault();
  if (!isEcho(event, control)) press(control, event.detail ? event.timeStamp : undefined);
});

// A page's link is made when it is wanted, so that one opened in a new tab carries the game too.
for (const type of ["pointerdown", "focusin"]) {
  document.addEventListener(type, ({ target }) => target.dataset?.go && (target.href = tab.addressOf(target.dataset.go)));
}

const find = (name) => document.querySelector(`[data-shortcut="${CSS.escape(name)}"]`);

// A Latin letter or a digit means itself on any layout. Any other character, such as the ы of a
// Russian S key or the ' of a French 4, stands for what its key has on an American keyboard.
function letterOf({ key = "", code = "" }) {
  const isCharacter = [...key].length === 1;
  if (!isCharacter && !["Dead", "Process", "Unidentified"].includes(key)) return key;
  const typed = narrowed(key).toLowerCase();
  return /^[a-z0-9]$/.test(typed) || find(typed) ? typed : code.replace(/^(Key|Digit)(.)$|.*/, "$2").toLowerCase();
}

// Shift counts and Caps Lock does not. Captured, so that Streamlit's own shortcuts do not see ours.
function shortcut(event) {
  const busy = event.target.closest?.("input, select, textarea, dialog");
  if (busy || event.metaKey || event.ctrlKey || event.altKey) return;
  const letter = letterOf(event);
  const key = letter && ((event.shiftKey && find(letter.toUpperCase())) || find(letter));
  if (!key) return;
  event.preventDefault();
  event.stopPropagation();
  if (event.repeat && !letter.startsWith("Arrow")) return;
  if (key.matches("input")) key.focus();
  else key.click();
}
addEventListener("keydown", shortcut, true);
