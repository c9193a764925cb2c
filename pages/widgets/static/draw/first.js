// The bar and the body are two nodes for the life of the page. They begin in the first HTML, which
// works by itself while Streamlit loads, and then move into the places that Streamlit holds for them.
import { startWorker } from "../app/install.js";
import { take } from "../asking.js";
import { press } from "../input/keys.js";
import { keepScrolling } from "../input/scroll.js";
import { changed, watch } from "../page.js";
import { scrollToTop } from "../streamlit.js";
import { make, notify, withdraw } from "./notice.js";
import { resumeHosting } from "./rooms.js";
import { learnSite } from "./screen.js";

const PRESS_MS = { every: 20, longest: 3000 };
const ROOM_MS = 1500; // that taps wait for a host's room to be listening
const NOT_YET = "That will open as soon as the page has loaded.";
const first = document.querySelector(".gs-first");
export const [bar, body] = first?.children ?? [0, 1].map(() => make("div", { className: "gs" }));
const holders = {};

export const isFirst = () => Boolean(first?.isConnected);

// Each tap repaints the keys, so a copy of a key is pressed, as the viewer saw it.
function repeaterOf(control, time) {
  if (control.matches("form")) return () => control.requestSubmit();
  if (!control.matches("[data-event], [data-rating], [data-action]")) return () => control.click();
  const copy = control.cloneNode(true);
  return () => press(copy, time);
}

function replay(taps) {
  const box = body.querySelector(".gs-entry input");
  const [unfinished, isFocused] = [box?.value, box === document.activeElement];
  const type = (text) => {
    if (box) box.value = text ?? "";
    if (text) box.dispatchEvent(new Event("input", { bubbles: true }));
  };
  const steps = taps.map(({ control, typed, time }) => [typed, repeaterOf(control, time)]);
  for (const [typed, repeat] of steps) {
    type(typed);
    repeat();
  }
  if (unfinished) type(unfinished);
  if (isFocused) box.focus();
}

export async function start(data) {
  const early = window.early;
  if (isFirst()) {
    const { screen } = data;
    learnSite(data);
    take({ ...screen, bar: bar.innerHTML, body: screen.body && { ...screen.body, html: body.innerHTML } });
    watch(first, (action) => (action?.to?.share || action?.to?.panel) && notify(NOT_YET));
    await Promise.race([resumeHosting(), new Promise((late) => setTimeout(late, ROOM_MS))]);
  }
  window.early = undefined;
  replay(early);
  startWorker();
}

const move = (node, holder) => (holder.moveBefore && holder.isConnected && node.isConnected ? holder.moveBefore(node, null) : holder.append(node));

// The very nodes move over, with what is being typed in them.
function handOver() {
  const [focused, { scrollTop }] = [document.activeElement, first];
  move(bar, holders.bar);
  move(body, holders.body);
  first.remove();
  focused.focus({ preventScroll: true });
  if (scrollTop) scrollToTop(scrollTop);
  withdraw(NOT_YET);
  keepScrolling();
}

// Streamlit empties its page as soon as it is asked for another, which may be long in coming.
function takeBack() {
  first.append(bar, body);
  document.body.prepend(first);
}

let isSettling;

async function settle() {
  if (isSettling) return;
  if (first && !bar.isConnected) takeBack();
  const due = Object.entries({ bar, body }).filter(([name, node]) => holders[name]?.isConnected && node.parentNode !== holders[name]);
  if (due.length < (isFirst() ? 2 : 1)) return;
  // A key that moves between going down and coming up gets no click.
  for (let waited = 0; first?.matches(":active") && waited < PRESS_MS.longest; waited += PRESS_MS.every) {
    isSettling = true;
    await new Promise((later) => setTimeout(later, PRESS_MS.every));
  }
  isSettling = false;
  if (isFirst()) handOver();
  else for (const [name, node] of due) move(node, holders[name]);
  changed();
}

new MutationObserver(() => (isFirst() || !bar.isConnected || !body.isConnected) && settle()).observe(document.body, { childList: true, subtree: true });

export function place(name, holder) {
  if (holder.isConnected || !holders[name]?.isConnected) holders[name] = holder; // not one of a page that has been left
  settle();
}
