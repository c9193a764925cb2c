// One listener for every key, link and shortcut on the page.
import { claim, unfinished } from "./games.js";
import { edit, go, query, read } from "./link.js";
import { rate, record, step, undo } from "./log.js";
import { scrollTo } from "./scroll.js";
import { submit } from "./typed.js";

const PRESSED_MS = 180;
export const settings = { utility: [], isDrawn: () => false };

function press(key) {
  const data = key.dataset;
  if (key.matches(".gs-key")) {
    // Two repaints, where an animation would compete with the chart for every frame.
    key.toggleAttribute("data-pressed", true);
    setTimeout(() => key.removeAttribute("data-pressed"), PRESSED_MS);
    complain("");
  }
  const isCurrent = settings.isDrawn() && !read().has("rerate");
  const changes = data.edit && JSON.parse(data.edit);
  if (data.event === "undo") undo();
  else if (data.event) record(data.event, data.after);
  else if (data.rating) rate(data.rating);
  else if (data.step) step(Number(data.step));
  else if ("fresh" in data) go(query([...read(), ...Object.entries(changes)]));
  else if (changes) edit(changes, "log" in changes || "q" in changes ? claim() : history.state);
  // A quick Undo leaves the server with nothing new to send, so it too must redraw the chart.
  if (isCurrent || settings.isDrawn()) key.closest(".gs-console")?.parentNode.drawAhead(isCurrent && (data.event ?? data.rating));
  scrollTo(data.scroll);
}

function follow(link) {
  link.closest("details")?.removeAttribute("open");
  const game = link.dataset.resume && unfinished(link.dataset.resume);
  if (game) {
    const saved = [...read(game.link.split("?")[1])].filter(([name]) => !settings.utility.includes(name));
    go(link.pathname + query([...saved, ...read(link.search)]), { game: game.id });
  } else {
    go(link.href, link.dataset.go === "carry" ? history.state : { game: link.dataset.game });
  }
}

function complain(message) {
  const box = document.querySelector(".gs-complaint");
  if (box && box.textContent !== message) box.textContent = message;
}

document.addEventListener("click", (event) => {
  const key = event.target.closest("[data-event], [data-rating], [data-edit], [data-step], [data-scroll]");
  const link = event.target.closest("a[data-go]");
  if (key) press(key);
  else if (link && !(event.metaKey || event.ctrlKey || event.shiftKey)) {
    event.preventDefault();
    follow(link);
  }
  if (!event.target.closest(".gs-menu")) document.querySelector(".gs-menu")?.removeAttribute("open");
});

document.addEventListener("submit", (event) => {
  if (!event.target.dataset.typed) return;
  event.preventDefault();
  complain(submit(event.target) ?? "");
});

// Captured, so that Streamlit's own single-letter shortcuts do not see ours.
function shortcut(event) {
  const busy = event.target.closest?.("input, textarea, dialog, [role=listbox], [role=slider]");
  if (busy || event.metaKey || event.ctrlKey || event.altKey) return;
  const key = document.querySelector(`[data-shortcut="${CSS.escape(event.key)}"]`);
  if (!key) return;
  event.preventDefault();
  event.stopPropagation();
  if (event.repeat && !key.dataset.step) return;
  if (key.matches("input")) key.focus();
  else key.click();
}
addEventListener("keydown", shortcut, true);
