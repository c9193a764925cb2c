// What a host sees: a line under the bar, and the room's part of the Share panel.
import { app, button, escaped } from "./app.js";
import { canShow, isKept, isShown, room } from "./hosting.js";

const STORED = "The server keeps the room’s games, names and votes until you close it, or for 30 days after its last event.";
const NOT_KEPT = "This browser’s storage is full or blocked, so keep this tab open: no other can go on with the room.";
const note = (words) => `<p class="gs-note">${words}</p>`;
const alert = (words) => `<p class="gs-alert" role="alert">${escaped(words)}</p>`;
const playing = ({ players }) => (players ? `, ${players} playing` : "");

function standing(state, status) {
  if (app.isAway()) return ["off", "No connection: your room will catch up"];
  if (status.problem) return ["off", status.problem];
  if (room().closing) return ["off", "Closing your room…"];
  if (!room().id) return ["held", "Opening your room…"];
  if (status.room !== room().id) return ["held", "Connecting to your room…"];
  if (!isShown(state)) return canShow(state) && state.page === state.show.name ? ["held", "Your room is on another game", button("Show this", "show")] : ["held", "Your room does not see this"];
  return state.branch ? ["held", "Your room does not see what-ifs"] : ["on", `You are live${playing(status)}`];
}

export function strip(state, status) {
  const [tone, words, key = ""] = standing(state, status);
  return `<div class="gs-room-strip ${tone}"><p class="gs-room-state" role="status"><span>${escaped(words)}</span></p>${key}${button("Room", "share")}</div>`;
}

export function section(status, isAsking) {
  const held = room();
  if (!held) return button("Watch together", "start") + note(`You tap, and friends follow live on their own phones. ${STORED}`);
  const problem = app.isAway() ? "There is no connection." : status.problem;
  const trouble = problem ? alert(`${problem} Your game is safe in this browser, which keeps trying.`) : "";
  if (held.closing) return trouble + note("Closing your room…");
  if (!held.id) return trouble + note("Opening your room…") + button("Cancel", "close");
  const stop = isAsking
    ? note("Its link stops working, and its scoreboard is deleted.") + `<div class="gs-row">${button("Keep it open", "keep")}${button("Really close?", "close", "gs-button danger")}</div>`
    : button("Close the room", "ask");
  const invitation = (status.room === held.id && status.invitation) || "";
  return `<h3>Your room is open${playing(status)}</h3>${trouble}${isKept() ? "" : alert(NOT_KEPT)}${invitation}${note(`Your next games go to the same link. ${STORED}`)}${stop}`;
}
