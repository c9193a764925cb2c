// Rooms in this tab, which either follows one or may host one.
import { app } from "./app.js";
import { listen } from "./bell.js";
import * as follower from "./follower.js";
import * as hostView from "./host-view.js";
import * as hosting from "./hosting.js";
import { createMailbox } from "./mailbox.js";
import { createPlayer, note } from "./player.js";

const host = hosting.createHost(draw);
const player = createPlayer(draw);
const mailbox = createMailbox(() => (app.site.room ? player : hosting.room() && host));
let last; // the tab's state before the latest action
let drawn; // the room's parts that were last drawn
let isAsking = false; // whether to close the room

function draw() {
  const [{ room }, state] = [app.site, app.tab.now()];
  const section = document.querySelector("[data-room-section]");
  const strip = room ? room.strip : hosting.room() ? hostView.strip(state, host.status) : "";
  const line = document.querySelector("[data-room-strip]");
  if (line) app.morph(line, strip);
  const isOffered = hosting.room() || !(state.branch || state.game.practice); // which a room would not see
  if (section) app.morph(section, room ? `<h3>This room</h3>${room.invitation || ""}` : isOffered ? hostView.section(host.status, isAsking) : "");
  isAsking &&= Boolean(section);
  document.documentElement.toggleAttribute("data-in-room", Boolean(strip));
  document.documentElement.toggleAttribute("data-cut-off", Boolean(room) && app.isAway());
  follower.drawPanel(room?.panel);
  follower.drawSide(room?.side);
  if (room) player.decorate();
}

function update() {
  const { room } = app.site;
  if (room && room !== drawn) follower.setClock(room.now);
  drawn = room;
  if (room) note(room);
  draw();
  listen();
  mailbox.send();
  if (room && app.isAnswered()) follower.settle(room);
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
    hosting.close(Boolean(host.status.problem) || app.isAway());
    host.status.problem = undefined;
  },
};

function wake() {
  if (document.hidden) return;
  listen(true);
  mailbox.send(true);
}

export async function start(shared) {
  Object.assign(app, shared);
  last = app.tab.now();
  app.watch(document.body, (action) => {
    const before = last;
    hosting.noticed(before, (last = app.tab.now()), action);
    if (action && app.site.room) {
      follower.remember();
      if (app.isAway() && !app.isAnswered()) app.notify("Noted. It will show once you are connected.");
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
  update();
  await app.styled(["rooms", "screen"].map((name) => new URL(`${name}.css`, import.meta.url)));
}

export { draw as drawSection };
export const takeReply = mailbox.take;
