// Fields show what the link holds, but for the one being typed in. A form keeps its own numbers.
import { asked, isTyping } from "../input/fields.js";
import { act, isCurrent, watch } from "../page.js";
import { morph } from "./morph.js";

function reset(control) {
  if (isTyping(control) || control.ariaInvalid || control.form) return;
  if (control.matches("select")) control.selectedIndex = [...control.options].findIndex((option) => option.defaultSelected);
  else if (control.type === "checkbox") control.checked = control.defaultChecked;
  else if (control.value !== control.defaultValue) control.value = control.defaultValue;
}

export const resetFields = (root) => root.querySelectorAll("input, select").forEach(reset);

export default function (root, { html, query, answer }) {
  const follow = () => isCurrent(query) && resetFields(root);
  morph(root, html);
  follow();
  watch(root, follow);
  // Only an answer to this tab's own question counts: opening a link never changes a game.
  if (answer && asked.delete(query.ask)) act(answer);
}
