// The share box, as a modal dialog.
import { isDrawn } from "../asking.js";
import { act, tab, watch } from "../page.js";
import { morph } from "./morph.js";
import { rooms } from "./rooms.js";

// The clipboard API exists only on https and localhost; a phone on the Wi-Fi has neither.
async function copy(dialog, text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    const box = dialog.appendChild(Object.assign(document.createElement("textarea"), { value: text }));
    box.select();
    const copied = document.execCommand("copy");
    box.remove();
    return copied;
  }
}

// It covers the keys, so closing it cannot wait for the server.
function followAddress(dialog) {
  if (!tab.now().viewer.share) dialog.close();
  else if (!dialog.open && isDrawn()) dialog.showModal();
}

export default function (root, { html, link, line, close }) {
  const dialog = root.firstChild ?? root.appendChild(document.createElement("dialog"));
  dialog.ariaLabel = "Share";
  morph(dialog, html);
  rooms().then((script) => script.drawSection());
  dialog.querySelector("[data-send]").hidden = !navigator.share;
  dialog.oncancel = () => act(close);
  dialog.onclick = async ({ target }) => {
    if (target === dialog) act(close);
    if ("send" in target.dataset) navigator.share({ text: line, url: link }).catch(() => {});
    if (target.dataset.copy) {
      const copied = await copy(dialog, target.dataset.copy);
      dialog.querySelector("[role=status]").textContent = copied ? "Copied." : "Select the link and copy it.";
    }
  };
  watch(root, () => followAddress(dialog));
  followAddress(dialog);
}
