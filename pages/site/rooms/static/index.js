// Rooms in this tab, which either follows one or may host one.
import { app } from "./app.js";
import * as follower from "./follower.js";
import * as hostView from "./host-view.js";
import * as hosting from "./hosting.js";
import { createMailbox } from "./mailbox.js";

const host = hosting.createHost(draw);
const mailbox = createMailbox(() => (app.site.room ? undefined : hosting.room() && host));
let last; // the tab's state before the latest action
let isAsking = false; // whether to close the room

function draw() {
  const [{ room }, state] = [app.site, app.tab.now()];
  const [line, section] = ["strip", "section"].map((part) => document.querySelector(`[data-room-${part}]`));
  const strip = room ? room.strip : hosting.room() ? hostView.strip(state, host.status) : "";
  if (line) app.morph(line, strip);
  if (section) app.morph(section, room ? `<h3>This room</h3>${room.invitation || ""}` : hostView.section(host.status, isAsking));
  isAsking &&= Boolean(section);
  document.documentElement.toggleAttribute("data-in-room", Boolean(strip));
  document.documentElement.toggleAttribute("data-cut-off", Boolean(room) && !app.isConnected());
  follower.drawPanel(room?.panel);
}

function update() {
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
    host.status.problem = undefined;
    hosting.close();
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
    update();
  });
  document.addEventListener("click", (event) => {
    const control = event.target.closest("[data-room]");
    if (!control || app.isEcho(event, control)) return;
    ACTIONS[control.dataset.room]();
    update();
  });
  app.onConnectionChange(wake);
  document.addEventListener("visibilitychange", wake);
  addEventListener("online", wake);
  hosting.noticed(last, last);
  await app.styled([new URL("rooms.css", import.meta.url)]);
}

export function drew() {
  if (app.site.room) follower.setClock(app.site.room.now);
  update();
}

export { draw as drawSection };
export const drawMailbox = mailbox.draw;
