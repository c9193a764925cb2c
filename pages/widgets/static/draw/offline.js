// The page that the worker opens when the server cannot be reached. It makes its own screens, from
// My games and the keys that were last drawn, and gives way as soon as the server is back.
import { keptPads, padAfter } from "../app/spare-keys.js";
import { isAnswered, take } from "../asking.js";
import { items } from "../game/link.js";
import { here, store, tab, watch } from "../page.js";
import { body } from "./first.js";
import drawGames from "./my-games.js";
import { make } from "./notice.js";
import { learnSite } from "./screen.js";

const LOOK_MS = 3000;
const WHY = "Verdicts are worked out by the server, which cannot be reached. This page comes back by itself.";
const GAMES = '<h2>My games</h2><div class="gs gs-offline-games" data-keep></div>';
const FEEDBACK = '<p class="gs-taken" data-keep role="status"></p><p class="gs-complaint" data-keep role="alert"></p>';

const verdict = (words) => `<section class="gs-verdict gold"><div role="status"><p class="gs-headline">No connection, so no verdict</p><p class="gs-detail">${words}</p></div></section>`;
const line = (words) => make("p", {}, words).outerHTML;

// Figures, advice and colours are for a moment that has passed.
function blank(pad, log) {
  const holder = make("div", { innerHTML: pad });
  for (const each of holder.querySelectorAll("small, .more")) each.remove();
  for (const key of holder.querySelectorAll("[data-event], [data-rating]")) {
    key.classList.remove("best", "dim", "good", "bad", "gold");
    key.toggleAttribute("data-tapped", "once" in key.dataset && log.includes(key.dataset.event));
    key.ariaLabel = null;
  }
  return holder.innerHTML;
}

function progress({ show, game, branch, viewer, id }) {
  const count = items((branch ?? game).log).length;
  const tally = game[show.tally?.name];
  const recorded = count ? `${count} ${count === 1 ? "event is" : "events are"} recorded.` : tally ? `Entered so far: ${tally}` : "Nothing is recorded yet.";
  const place = branch ? "This is a what-if." : viewer.at && `You are looking back, after ${viewer.at}.`;
  return [viewer.at ? "" : recorded, place, id && !store.isStored(id) && "Storage is full or blocked, so only this page’s link holds the game."];
}

function live(state) {
  const [saved, log] = [store.get(state.id), (state.branch ?? state.game).log];
  const pad = !saved?.finished && padAfter(keptPads(state), items(log));
  const words = saved?.finished ? [`This game has ended. ${saved.summary}`] : [...progress(state), pad ? "Keep tapping: no tap is lost." : "Its keys need a connection."];
  const stage = `<div class="gs-stage"><div class="gs-offline-state" role="status">${words.filter(Boolean).map(line).join("")}</div>${FEEDBACK}</div>`;
  return { html: `<div class="gs-console"><div class="gs-screen">${verdict(WHY)}${stage}${pad ? blank(pad, items(log)) : ""}</div></div>`, isInPlay: Boolean(pad) };
}

function draw(bars) {
  if (isAnswered()) return;
  const state = tab.now();
  const { html, isInPlay } = state.page === state.show?.name && !state.viewer.view ? live(state) : { html: `<div>${verdict(WHY)}</div>` };
  take({ page: state.page, query: here(), bar: bars[state.page], body: { html: html + GAMES }, is_in_play: isInPlay, is_whole: true });
  if (isInPlay) tab.act({ do: "drawn", isUnderWay: true }); // as far as anyone can tell
  drawGames(body.querySelector(".gs-offline-games"), { mode: "listed" });
}

async function lookForServer() {
  const answer = await fetch("manifest.webmanifest", { cache: "no-store" }).catch(Response.error);
  if (answer.ok) location.reload();
}

export function start(data) {
  learnSite(data);
  window.early = undefined;
  tab.arrive();
  watch(body, () => draw(data.bars));
  draw(data.bars);
  setInterval(() => document.hidden || lookForServer(), LOOK_MS);
  addEventListener("online", lookForServer);
}
