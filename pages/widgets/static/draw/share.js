// The share box, as a modal dialog.
import { isDrawn } from "../asking.js";
import { copy } from "../input/clipboard.js";
import { afterTyping } from "../input/fields.js";
import { act, isCurrent, tab, watch } from "../page.js";
import { morph } from "./morph.js";
import { rooms } from "./rooms.js";

async function use(dialog, button, { link, line }) {
  if ("send" in button.dataset) return navigator.share({ text: line, url: link }).catch(() => {});
  const copied = await copy(dialog, button.dataset.copy);
  dialog.querySelector("[role=status]").textContent = copied ? "Copied." : "Select the link and copy it.";
}

export default function (root, data) {
  const dialog = root.firstChild ?? root.appendChild(document.createElement("dialog"));

  // It covers the keys, so closing it cannot wait for the server. A link that was drawn for other
  // choices may hold an ending or a wealth, so it is hidden, and copying waits for the right one.
  function follow() {
    const isFresh = isCurrent(data.query);
    if (!tab.now().viewer.share) root.wanted = dialog.close();
    else if (!dialog.open && isFresh && isDrawn()) dialog.showModal();
    dialog.classList.toggle("gs-outdated", !isFresh);
    if (isFresh && root.wanted) {
      use(dialog, root.wanted, data);
      root.wanted = undefined;
    }
  }

  dialog.ariaLabel = "Share";
  morph(dialog, data.html);
  rooms().then((script) => script.drawSection());
  dialog.querySelector("[data-send]").hidden = !navigator.share;
  dialog.oncancel = () => act(data.close);
  dialog.onclick = ({ target }) => {
    if (target === dialog) act(data.close);
    if (!target.matches("[data-send], [data-copy]")) return;
    afterTyping(() => {
      root.wanted = target;
      dialog.querySelector("[role=status]").textContent = "";
      follow();
    });
  };
  watch(root, follow);
  follow();
}
