// A passing sentence for the viewer, and a question that must be answered before going on.

const NOTICE_MS = 6000;
const SAID_MS = 600; // a phone that wakes has no connection for a moment
let fading, saying;

export function make(name, properties, ...children) {
  const node = Object.assign(document.createElement(name), properties);
  node.append(...children);
  return node;
}

export const note = (words) => make("p", { className: "gs-note" }, words);

const notice = make("p", { className: "gs-notice", role: "status" });
const standing = make("p", { className: "gs-standing", role: "status" });
const layer = document.body.appendChild(make("div", { className: "gs gs-layer" }, notice, standing));

// For as long as it holds. The page makes room for it (styles/app.css).
export function say(sentence) {
  if (standing.textContent === sentence) return;
  const makeRoom = () => document.documentElement.toggleAttribute("data-said", Boolean(sentence));
  standing.textContent = sentence;
  clearTimeout(saying);
  if (sentence) saying = setTimeout(makeRoom, SAID_MS);
  else makeRoom();
}

export function notify(sentence) {
  const top = document.querySelector(".gs dialog[open]") ?? layer; // nothing shows over a dialog
  if (notice.parentNode !== top) top.append(notice);
  notice.textContent = sentence;
  clearTimeout(fading);
  fading = setTimeout(() => (notice.textContent = ""), NOTICE_MS);
}

export const withdraw = (sentence) => notice.textContent === sentence && (notice.textContent = "");

// Resolves to the index of the answer, or to undefined for none of them.
export function ask(question, answers) {
  const keys = [...answers, "Neither"].map((answer, index) => make("button", { className: "gs-button", value: index }, answer));
  if (answers.length === 1) keys[1].textContent = "No";
  const form = make("form", { method: "dialog", className: "gs-question" }, make("p", {}, question), make("div", { className: "gs-row" }, ...keys));
  const dialog = layer.appendChild(make("dialog", { ariaLabel: question }, form));
  dialog.showModal();
  // Focus on an answer would let a second ↵ choose it unread.
  Object.assign(form, { tabIndex: -1 }).focus();
  return new Promise((done) => {
    dialog.onclose = () => {
      dialog.remove();
      done(dialog.returnValue in answers ? Number(dialog.returnValue) : undefined);
    };
  });
}
