// Rooms in this tab, which either follows one or may host one.
import { app } from "./app.js";
import { listen } from "./bell.js";
import * as follower from "./follower.js";
import { createHost } from "./host.js";
import * as hostView from "./host-view.js";
import * as hosting from "./hosting.js";
import { createMailbox } from "./mailbox.js";
import { createTaker } from "./moving.js";
import { createPlayer, note, recall } from "./player.js";
import { desk } from "./teaching.js";

const host = createHost(draw);
const taker = createTaker(host, update);
const player = createPlayer(draw);
const mailbox = createMailbox(() => (app.site.room ? player : taker.isBusy() ? taker : hosting.room() && host));
let last; // the tab's state before the latest action
let drawn; // the room's parts that were last drawn
let asking; // what the Share panel is asking the host (host-view.js)

const isOnShow = ({ page, show }) => page === show?.name;

function draw() {
  const [{ room }, state] = [app.site, app.tab.now()];
  const section = document.querySelector("[data-room-section]");
  const strip = room ? room.strip : hosting.room() ? hostView.strip(state, host.status) : "";
  const line = document.querySelector("[data-room-strip]");
  if (line) app.morph(line, strip);
  const isUnseen = isOnShow(state) && (state.branch || state.game.practice); // by a room
  const isOffered = app.mayHost && (hosting.room() || !isUnseen);
  if (!state.viewer.share) asking = undefined;
  if (section) app.morph(section, room ? `<h3>This room</h3>${room.invitation || ""}` : isOffered ? hostView.section(host.status, asking) : "");
  const teachers = document.querySelector("[data-room-lesson]");
  if (teachers) app.morph(teachers, desk(JSON.parse(teachers.dataset.roomLesson), host.status));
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
  if (room && app.isAnswered()) recall(room);
}

const ask = (about, player) => (asking = { about, player });

// From a page that is no show's. The game that it carries is the room's first, if it is of that show.
function startOn(name) {
  const { show, game, branch } = app.tab.now();
  app.act({ do: "set", to: { share: null } }); // or Back would open it again
  app.act(show?.name === name && !game.practice && !branch ? { do: "visit", page: name } : { do: "open", link: `./${name}` });
  if (!hosting.room()) hosting.start(app.tab.now());
  app.tab.act({ do: "set", to: { share: "here" } });
}

const ACTIONS = {
  ...follower.ACTIONS,
  start: () => hosting.room() || (isOnShow(app.tab.now()) ? hosting.start(app.tab.now()) : ask("show")),
  startOn,
  teach: hosting.teach,
  lessonPage: () => app.act({ do: "open", link: hostView.LESSON_PAGE }),
  show: () => hosting.show(app.tab.now()),
  share: () => app.act({ do: "set", to: { share: "here" } }),
  askClose: () => ask("close"),
  askRename: (player) => ask("rename", player),
  askRemove: (player) => ask("remove", player),
  never() {},
  remove: (player) => host.order({ do: "remove", player }),
  lock: () => host.order({ do: "lock", isLocked: true }),
  unlock: () => host.order({ do: "lock", isLocked: false }),
  results: () => host.order({ do: "results" }, (table) => table && app.download("room-results.csv", table)),
  move() {
    const question = ask("move");
    host.order({ do: "handover" }, (secret) => (question.secret = secret));
    document.querySelector("[data-room-section]").closest("dialog").scrollTo(0, 0); // to its warning
  },
  close() {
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
    asking = host.status.refusal = undefined;
    ACTIONS[control.dataset.room](control.dataset.about);
    update();
    document.querySelector(".gs-room-rename input")?.select();
  });
  document.addEventListener("submit", ({ target }) => {
    if (target.matches(".gs-room-rename")) {
      host.order({ do: "rename", player: asking.player, name: target.elements.player.value }, () => asking?.about === "rename" && (asking = undefined));
      return update();
    }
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
export const takeOver = taker.begin;
export const takeReply = mailbox.take;
