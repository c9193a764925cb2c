// What a host sees: a line under the bar, and the room's part of the Share panel.
import { app, button, escaped } from "./app.js";
import { held as boardOf } from "./board.js";
import { canShow, isKept, isShown, lesson, room } from "./hosting.js";

export const LESSON_PAGE = "./utilities?part=class";
const STORED = "The server keeps the room’s games, names and votes until you close it, or for 30 days after its last event.";
const NOT_KEPT = "This browser’s storage is full or blocked, so keep this tab open: no other can go on with the room.";
export const note = (words) => `<p class="gs-note">${words}</p>`;
export const alert = (words) => (words ? `<p class="gs-alert" role="alert">${escaped(words)}</p>` : "");
const row = (...keys) => `<div class="gs-row">${keys.join("")}</div>`;
const playing = ({ players }) => (players ? `, ${players} playing` : "");
const named = (name) => `<bdi>${escaped(name)}</bdi>`;

function standing(state, status) {
  if (app.isAway()) return ["off", "No connection: your room will catch up"];
  if (status.problem) return ["off", status.problem];
  if (room().closing) return ["off", "Closing your room…"];
  if (!room().id) return ["held", "Opening your room…"];
  if (status.room !== room().id) return ["held", "Connecting to your room…"];
  const isShowable = canShow(state) && state.page === state.show.name;
  if (lesson()) return ["on", `Your class is on the lesson${playing(status)}`, isShowable ? button("Show this", "show") : state.viewer.part === "class" ? "" : button("Lesson", "lessonPage")];
  if (!isShown(state)) return isShowable ? ["held", "Your room is on another game", button("Show this", "show")] : ["held", "Your room does not see this"];
  return state.branch ? ["held", "Your room does not see what-ifs"] : ["on", `You are live${playing(status)}`];
}

export function strip(state, status) {
  const [tone, words, key = ""] = standing(state, status);
  return `<div class="gs-room-strip ${tone}"><p class="gs-room-state" role="status"><span>${escaped(words)}</span></p>${key}${button("Room", "share")}</div>`;
}

function opening(asking) {
  if (asking?.about !== "show") return button("Watch together", "start") + note(`You tap, and friends follow live on their own phones. ${STORED}`);
  const shows = app.site.shows.map(({ name, title }) => button(escaped(title), "startOn", "gs-button", name));
  return `<h3>Which show are you watching?</h3>${shows.join("")}${button("Cancel", "never", "gs-quiet")}`;
}

// While one player is asked about, the list makes way: newcomers would move its rows.
function players({ players: names }, { about, player } = {}) {
  if (about === "rename" && player in names) {
    const box = `<div class="gs-box"><input name="player" value="${escaped(names[player])}" aria-label="Their new name" autocomplete="off"></div>`;
    return `<form class="gs-room-rename">${box}${note("They cannot change it back.")}${row(button("Cancel", "never"), '<button class="gs-button primary">Use this name</button>')}</form>`;
  }
  if (about === "remove" && player in names) {
    return note(`${named(names[player])} and their votes leave the scoreboard for good. To keep them from joining again in another browser, lock the room.`) + row(button("Really remove?", "remove", "gs-button danger", player), button("Keep them", "never"));
  }
  const sorted = Object.entries(names).sort(([, one], [, other]) => one.localeCompare(other));
  const items = sorted.map(([id, name]) => `<li>${named(name)}${button("Rename", "askRename", "gs-quiet", id)}${button("Remove", "askRemove", "gs-quiet", id)}</li>`);
  return items.length ? `<ol class="gs-room-players" aria-label="Players">${items.join("")}</ol>` : note("Nobody has joined yet.");
}

function controls(board, status, asking) {
  const count = Object.keys(board.players).length;
  const lock = board.is_locked ? button("Unlock the room", "unlock") : button("Lock the room", "lock");
  const keys = row(lock, count ? button("Download results", "results") : "");
  return `<details><summary>Players (${count})${board.is_locked ? ", locked to newcomers" : ""}</summary><div>${players(board, asking)}${keys}</div></details><div>${alert(status.refusal)}</div>`;
}

export function troubleOf(status) {
  const problem = app.isAway() ? "There is no connection." : status.problem;
  return alert(problem && `${problem} Your game is safe in this browser, which keeps trying.`);
}

// `asking` is the question that the host has yet to answer: { about, player }.
export function section(status, asking) {
  const held = room();
  if (!held) return opening(asking);
  const trouble = troubleOf(status);
  if (held.closing) return trouble + note("Closing your room…");
  if (!held.id) return trouble + note("Opening your room…") + button("Cancel", "close");
  if (asking?.about === "move") return `<h3>Move to another device</h3>${trouble}${asking.secret ?? note("Making the link…")}${button("Hide it", "never")}`;
  const stop =
    asking?.about === "close"
      ? note("Its link stops working, and its scoreboard is deleted.") + row(button("Keep it open", "never"), button("Really close?", "close", "gs-button danger"))
      : row(button("Move to another device", "move"), button("Close the room", "askClose"));
  const invitation = (status.room === held.id && status.invitation) || "";
  const about = `<div>${trouble}${alert(!isKept() && NOT_KEPT)}</div>`;
  return `<h3>Your room is open${playing(status)}</h3>${about}${controls(boardOf(held.key), status, asking)}${invitation}${note(`Your next games go to the same link. ${STORED}`)}${stop}`;
}
