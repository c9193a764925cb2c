// The first HTML: it works by itself while Streamlit loads, and then hands its live view over.
import { press } from "../input/keys.js";
import { keepScrolling } from "../input/scroll.js";
import { drew, isDrawn, watch } from "../page.js";
import { followTheme, scrollToTop } from "../streamlit.js";
import learn from "./ahead.js";
import { fitBar } from "./bar.js";
import drawConsole from "./console.js";
import { morph } from "./morph.js";
import { make, notify, withdraw } from "./notice.js";
import { resumeHosting } from "./rooms.js";
import { styled } from "./styles.js";

const PRESS_MS = { every: 20, longest: 3000 };
const AGAIN_MS = 700; // until a game that was being solved is asked for again
const ROOM_MS = 1500; // that taps wait for a host's room to be listening
const NOT_YET = "That will open as soon as the page has loaded.";
let tries = 10;
let isLoaded, lifted; // whether Streamlit has answered; when the finger on the first HTML is up
const first = document.querySelector(".gs-first");
const [bar, body] = first?.children ?? [];

function show(page) {
  const { shell, console, ahead, isLate, ...shared } = JSON.parse(page.getElementById("first").text);
  const [barHtml, html] = [...page.querySelector(".gs-first").children].map((part) => part.innerHTML);
  if (page !== document) morph(bar, barHtml);
  document.title = page.title;
  fitBar(bar);
  if (shell) drew(shell);
  if (console) drawConsole(body, { ...shared, ...console, html });
  else if (page !== document) {
    watch(body, () => {}); // in the place of the last game's painter
    morph(body, html);
    if (isLoaded) first.remove();
  }
  learn(null, ahead ?? {});
  styled(shell?.styles);
  if (isLate && tries-- > 0) setTimeout(() => first.isConnected && refresh(), AGAIN_MS);
  return shell;
}

// Until Streamlit is there, a tap is answered by the first HTML of the link that it makes.
async function refresh() {
  const address = location.href;
  const text = await fetch(address).then((answer) => answer.ok && answer.text(), () => false);
  if (text && first.isConnected && address === location.href) show(new DOMParser().parseFromString(text, "text/html"));
}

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

function heard(action) {
  if (action?.to?.share || action?.to?.panel) notify(NOT_YET);
  if (!isDrawn()) refresh();
}

export async function start() {
  const early = window.early;
  if (!first.isConnected) return (window.early = undefined);
  const shell = show(document);
  watch(first, heard);
  const hosting = shell && resumeHosting(shell.rooms);
  if (hosting) await Promise.race([hosting, new Promise((late) => setTimeout(late, ROOM_MS))]);
  window.early = undefined;
  replay(early);
}

// The very nodes move over, with what is being typed in them.
function handOver(holder) {
  const [focused, { scrollTop }] = [document.activeElement, first];
  holder.root = body;
  holder.moveBefore && holder.isConnected ? holder.moveBefore(body, null) : holder.append(body);
  first.remove();
  focused.focus({ preventScroll: true });
  if (scrollTop) scrollToTop(scrollTop);
  keepScrolling();
}

// A key that moves between going down and coming up gets no click, so components wait for this.
export function handsOff() {
  if (!lifted && !first?.matches(":active")) return undefined;
  return (lifted ??= (async () => {
    for (let waited = 0; first.matches(":active") && waited < PRESS_MS.longest; waited += PRESS_MS.every) {
      await new Promise((later) => setTimeout(later, PRESS_MS.every));
    }
    lifted = undefined;
  })());
}

// The node that a component draws in. The first HTML's keys stay until the live page has its own.
export function rootIn(holder, { script, hasKeys }) {
  followTheme();
  isLoaded = true;
  if (first?.isConnected) {
    withdraw(NOT_YET);
    const isLive = body.querySelector(".gs-console");
    if (script === "console" && isLive) handOver(holder);
    else if (!isLive || hasKeys === false) first.remove(); // components come in any order
  }
  holder.root ??= make("div", { className: "gs" });
  if (!holder.root.isConnected) holder.append(holder.root);
  return holder.root;
}
