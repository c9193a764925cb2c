// A follower hears that the room has a new revision, and asks for their own screen of it.
// With no socket to hear it on, they ask every second.
import { app } from "./app.js";

const POLL_MS = 1000;
const BEHIND_MS = 300; // until a replica that had yet to hear of it is asked again
const RECONNECT_MS = { lost: 3000, full: 15000 };
let socket, rung, timer;
let closedUntil = 0;

function isNews({ game, votes }) {
  const { revision, bell } = app.site.room;
  return game !== revision.game || (votes > revision.votes && !bell.endsWith("="));
}

function open(bell) {
  const address = app.route(`bell?${bell}`).href.replace(/^http/, "ws");
  const own = (socket = Object.assign(new WebSocket(address), { bell }));
  own.onmessage = ({ data }) => {
    const heard = JSON.parse(data);
    if (heard.refusal) {
      closedUntil = Date.now() + RECONNECT_MS.full;
      return app.notify(`${heard.refusal} You will hear of each event a little late.`);
    }
    rung = heard;
    if (app.site.room && isNews(rung)) app.ask({ isForced: true });
    wait();
  };
  own.onclose = () => {
    [socket, rung, closedUntil] = [undefined, undefined, Math.max(closedUntil, Date.now() + RECONNECT_MS.lost)];
    wait();
  };
}

function close() {
  if (socket) Object.assign(socket, { onmessage: null, onclose: null }).close();
  socket = rung = undefined;
}

function wait() {
  clearTimeout(timer);
  const isFull = closedUntil - Date.now() > RECONNECT_MS.lost;
  timer = setTimeout(look, rung ? BEHIND_MS : POLL_MS * (isFull ? 5 : 1));
}

function look() {
  timer = undefined;
  if (!app.site.room?.bell || (rung && !isNews(rung))) return;
  if (!document.hidden) app.ask({ isForced: true });
  listen();
}

// After every screen. A socket can die unnoticed while a phone sleeps, so waking starts `afresh`.
export function listen(afresh = false) {
  const bell = app.site.room?.bell;
  if (afresh || socket?.bell !== bell) close();
  if (!bell) return;
  if (!socket && app.hasRoutes() && (afresh || Date.now() >= closedUntil)) open(bell);
  if (!timer) wait();
}
