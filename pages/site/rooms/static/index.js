// Rooms in this tab, which either follows one or may host one.
import { app } from "./app.js";
import * as follower from "./follower.js";
import * as hostView from "./host-view.js";
import * as hosting from "./hosting.js";
import { createMailbox } from "./mailbox.js";
import { createPlayer, note } from "./player.js";

const host = hosting.createHost(draw);
const player = createPlayer(draw);
const mailbox = createMailbox(() => (app.site.room ? player : hosting.room() && host));
let last; // the tab's state before the latest action
let hasServer = false; // whether Streamlit has answered yet
let isAsking = false; // whether to close the room

function draw() {
  const [{ room }, state] = [app.site, app.tab.now()];
  const section = document.querySelector("[data-room-section]");
  const strip = room ? room.strip : hosting.room() ? hostView.strip(state, host.status, hasServer) : "";
  // The first HTML has a bar of its own, until the live page takes over.
  for (const line of document.querySelectorAll("[data-room-strip]")) app.morph(line, strip);
  const isOffered = hosting.room() || !(state.branch || state.game.practice); // which a room would not see
  if (section) app.morph(section, room ? `<h3>This room</h3>${room.invitation || ""}` : isOffered ? hostView.section(host.status, isAsking) : "");
  isAsking &&= Boolean(section);
  document.documentElement.toggleAttribute("data-in-room", Boolean(strip));
  document.documentElement.toggleAttribute("data-cut-off", Boolean(room) && app.isCutOff());
  follower.drawArrival(room);
  follower.drawPanel(room?.panel);
  follower.drawSide(room?.side);
  if (room) player.decorate();
}

function update() {
  if (app.site.room && !follower.isVeiled(app.site.room)) note(app.site.room);
  draw();
  mailbox.send();
}

const ACTIONS = {
  ...follower.ACTIONS,
  start: () => hosting.room() || hosting.start(app.tab.now()),
  show: () => hosting.show(app.tab.now()),
  share: () => app.act({ do: "set", to: { share: "here" } }),
  ask: () => (isAsking = true),
  keep: () => (isAsking = false),
  close() {
    isAsking = false;
    hosting.close(Boolean(host.status.problem) || !app.isConnected());
    host.status.problem = undefined;
  },
};

// A lost connection costs a follower their seat and anyone their mailbox, and a reconnect does not rerun.
function wake() {
  draw();
  if (!app.isConnected() || document.hidden) return;
  if (app.site.room || hosting.room()) app.rerun();
  mailbox.reopen();
}

export async function start(shared) {
  Object.assign(app, shared);
  last = app.tab.now();
  app.watch(document.body, (action) => {
    const before = last;
    hosting.noticed(before, (last = app.tab.now()), action);
    if (action && app.site.room) {
      follower.remember();
      if (app.isCutOff() && !app.isDrawn()) app.notify("Noted. It will show once you are connected.");
    }
    update();
  });
  document.addEventListener("click", (event) => {
    const control = event.target.closest("[data-room]");
    if (!control || app.isEcho(event, control)) return;
    ACTIONS[control.dataset.room]();
    update();
  });
  document.addEventListener("submit", ({ target }) => {
    if (!target.matches(".gs-room-name")) return;
    player.join(target.elements.player.value, JSON.parse(target.dataset.begin));
    draw();
    mailbox.send(true);
  });
  document.addEventListener("visibilitychange", wake);
  addEventListener("online", wake);
  hosting.catchUp(last);
  draw();
  await app.styled(["rooms", "screen"].map((name) => new URL(`${name}.css`, import.meta.url)));
}

export function drew() {
  if (!hasServer) app.onConnectionChange(wake);
  hasServer = true;
  if (app.site.room) follower.setClock(app.site.room.now);
  update();
}

export { draw as drawSection };
export const drawMailbox = mailbox.draw;
