// A follower's dialog, and the actions that depend on the clock.
import { app, kept } from "./app.js";

const LONGEST_DELAY = 3600;
const LASTING = ["room", "room-delay", "room-pause", "room-screen", "room-game", "along", "picks"];
const lasting = kept("gameshow.following");
let ahead = 0; // seconds, of the server's clock
let dialog, side;

const now = () => Date.now() / 1000 + ahead;
const setting = (name) => Number(app.tab.now().viewer[name]) || 0;
const set = (to) => app.act({ do: "set", to });

export const setClock = (time) => (ahead = time - Date.now() / 1000);

// For early.js.
export function remember() {
  const { viewer } = app.tab.now();
  if (viewer.room && viewer["room-screen"] !== "big") lasting.put(Object.fromEntries(LASTING.map((name) => [name, viewer[name]])));
}

export const ACTIONS = {
  pause: () => set({ "room-pause": (now() - setting("room-delay") + 0.001).toFixed(3) }),
  // As their picture does, they carry on from where they paused.
  resume() {
    const delay = Math.min(Math.round(now() - (setting("room-pause") || now())), LONGEST_DELAY);
    set({ "room-pause": null, "room-delay": String(Math.max(delay, 0)) });
  },
};

// Whoever has been shown the game is not asked for a delay when its next event comes.
export function settle(room) {
  const { viewer } = app.tab.now();
  if (room.show && !room.side && !viewer["room-delay"]) set({ "room-delay": "0" });
}

export function drawPanel(html) {
  if (!html || !app.tab.now().viewer["room-panel"]) return dialog?.close();
  if (!dialog) {
    const close = () => set({ "room-panel": null });
    dialog = app.make("dialog", { ariaLabel: "This room", oncancel: close });
    dialog.addEventListener("click", ({ target }) => target === dialog && close());
    document.querySelector(".gs-layer").append(dialog);
  }
  app.morph(dialog, html);
  if (app.isAnswered()) app.resetFields(dialog);
  if (!dialog.open) dialog.showModal();
}

// The big screen is laid out once, 1,200 by 675, and enlarged to fit.
const fit = () => document.documentElement.style.setProperty("--enlarged", Math.min(innerWidth / 1200, innerHeight / 675));

export function drawSide(html) {
  document.documentElement.toggleAttribute("data-big-screen", Boolean(html));
  if (!html) return side && app.morph(side, "");
  if (!side) {
    side = document.querySelector(".gs-layer").appendChild(app.make("div"));
    addEventListener("resize", fit);
    fit();
  }
  app.morph(side, html);
}
