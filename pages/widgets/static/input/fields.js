// Fields and forms. What is typed counts on ↵, on leaving the field, and before the next tap.
// A control's `data-fill` is an action with a gap for its value.
import { ask } from "../draw/notice.js";
import { took } from "../draw/taken.js";
import { act } from "../page.js";
import { onHistoryMove } from "../streamlit.js";
import { plain, readNumber, spoken } from "./numbers.js";

const GAP = "…";
const typing = new Set();
let asking; // a question about a number, for which later actions wait
export const asked = new Set(); // what this tab has asked of the server

export const isTyping = (box) => typing.has(box);
const fill = (control, value) => JSON.parse(control.dataset.fill, (_, part) => (typeof part === "string" ? part.replace(GAP, () => value) : part));

// As a link spells text, so that none of it is taken for damage (gameshow_core's Text).
const guarded = (text) => text.replace(/[~=…]|[.()[\]{}<>]$/g, (sign) => `~${sign.charCodeAt().toString(16)}~`);

function complain(box, problem = "") {
  box.ariaInvalid = problem ? "true" : null;
  const line = box.closest(".gs-field, .gs-console, .gs-exercise").querySelector(".gs-complaint");
  if (line.textContent !== problem) line.textContent = problem;
}

function use(box, value) {
  complain(box);
  const isEntry = box.closest(".gs-entry");
  box.value = isEntry ? "" : value;
  if (isEntry) box.blur();
  if (box.dataset.fill) act(fill(box, box.dataset.number ? value : guarded(value)));
  if (isEntry) took(value);
}

export function drop(box) {
  typing.delete(box);
  box.value = box.defaultValue;
  complain(box);
  box.blur();
}

// The pad's field, while it holds what could not be read.
export const unreadable = () => [...document.querySelectorAll(".gs-entry input[aria-invalid]")].find((box) => box.value.trim());

async function clarify(box, choices) {
  const unit = JSON.parse(box.dataset.number).percent ? "%" : "";
  const answer = await ask(`What did you mean by “${box.value.trim()}”?`, choices.map((each) => spoken(each) + unit));
  if (answer !== undefined) use(box, plain(choices[answer]));
  else if (box.isConnected) complain(box, `“${box.value.trim()}” was not used. Type it again.`);
  asking = undefined;
  return answer !== undefined;
}

function commit(box) {
  if (!typing.delete(box)) return;
  const text = box.value.trim();
  if (!text && box.closest(".gs-entry")) return complain(box);
  if (!box.dataset.number) return use(box, text);
  const { words = [], ...range } = JSON.parse(box.dataset.number);
  const word = words.find((each) => each.toLowerCase() === text.toLowerCase());
  if (word || !text) return use(box, word ?? box.defaultValue);
  const { value, choices, problem } = readNumber(text, range);
  if (problem) complain(box, problem);
  else if (choices) asking = clarify(box, choices);
  else use(box, plain(value));
}

// Runs `next` once whatever was typed has counted. A question that goes unanswered drops it.
export function afterTyping(next) {
  [...typing].forEach(commit);
  if (asking) asking.then((isAnswered) => isAnswered && next());
  else next();
}

export function nudge(box, by) {
  const { low, high, step } = JSON.parse(box.dataset.number);
  if (step && !box.ariaInvalid) use(box, plain(Math.min(Math.max(Number(box.value) + by * step, low), high)));
}

// The rules work out what a form's numbers mean, so it asks, and the server sends the action.
function submit(form) {
  const boxes = [...form.querySelectorAll("input")];
  if (boxes.some((box) => box.ariaInvalid)) return;
  const question = [form.dataset.ask, ...boxes.map((box) => box.value), Date.now().toString(36)].join("_");
  asked.add(question);
  act({ do: "set", to: { ask: question } });
}

const isTyped = (target) => target.matches?.(".gs input:is([data-fill], [data-number]):not([type=checkbox])");

document.addEventListener("input", ({ target }) => isTyped(target) && typing.add(target));

// A window that loses focus, as when a phone locks, leaves its field active and half typed.
document.addEventListener("focusout", ({ target, relatedTarget }) => {
  // A tapped control commits it itself, and a question now would swallow that tap.
  const isTap = relatedTarget?.matches(".gs :is(button, a)") && relatedTarget.matches(":hover, :active");
  if (document.activeElement !== target && !isTap) commit(target);
});

document.addEventListener("change", ({ target }) => {
  if (target.matches(".gs select")) {
    const action = JSON.parse(target.selectedOptions[0].dataset.action);
    afterTyping(() => act(action));
  } else if (target.matches(".gs [type=checkbox][data-fill]")) {
    const action = fill(target, target.checked ? "yes" : "no");
    afterTyping(() => act(action));
  }
});

document.addEventListener("submit", (event) => {
  if (!event.target.matches(".gs form:not([method])")) return;
  event.preventDefault();
  afterTyping(() => event.target.dataset.ask && submit(event.target));
});

document.addEventListener("keydown", (event) => {
  const box = event.target;
  if (!isTyped(box) || event.isComposing) return;
  if (event.key === "Enter" && !box.form) {
    event.preventDefault();
    commit(box);
  } else if (event.key === "Escape") {
    drop(box);
  } else if (box.dataset.number && (event.key === "ArrowUp" || event.key === "ArrowDown")) {
    event.preventDefault();
    afterTyping(() => nudge(box, event.key === "ArrowUp" ? 1 : -1));
  }
});

// After Back, the address is another game's.
onHistoryMove(() => {
  typing.clear();
  document.querySelector(".gs-question")?.parentNode.close();
});
