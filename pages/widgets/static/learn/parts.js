// The pieces that a learner's record is drawn from.
import { make } from "../draw/notice.js";

export function button(label, action, className = "gs-button") {
  const node = make("button", { type: "button", className }, label);
  node.dataset.action = JSON.stringify(action);
  return node;
}

// Only a change is drawn: a replaced button would lose its focus, or a tap in progress.
export function fill(box, parts) {
  const wanted = make("div", {}, ...parts.filter(Boolean));
  if (wanted.innerHTML !== box.innerHTML) box.replaceChildren(...wanted.childNodes);
}
