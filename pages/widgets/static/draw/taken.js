// Taps whose screen has yet to come. With no sign of them, a viewer would tap again.

const SHOWN = 4;
let labels = [];

// Whether the live view shows the game as the address now has it.
export const isShown = () => Boolean(document.querySelector(".gs-current"));

export function took(label, key) {
  const line = document.querySelector(".gs-taken");
  if (!line || isShown()) return;
  labels.push(label);
  key?.toggleAttribute("data-taken", true);
  line.textContent = `Recorded: ${labels.length > SHOWN ? "… " : ""}${labels.slice(-SHOWN).join(", ")}`;
}

export function markShown(root, isOwn) {
  root.classList.toggle("gs-current", isOwn);
  if (!isOwn) return;
  labels = [];
  root.querySelector(".gs-taken").textContent = "";
  for (const key of root.querySelectorAll("[data-taken]")) key.removeAttribute("data-taken");
}
