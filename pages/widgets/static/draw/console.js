// The live view: verdict, chart and keys, and whether the game is being saved.
import { PAD, noteKeys, padAfter } from "../app/spare-keys.js";
import { isAnswered, isBehind, screen } from "../asking.js";
import { items } from "../game/link.js";
import { notePicks } from "../learn/picks.js";
import { act, changed, here, site, store, tab, watch } from "../page.js";
import { scrollToTop } from "../streamlit.js";
import { knownScreen, lookAhead, remember } from "./ahead.js";
import { offerDownloads } from "./chart.js";
import { body, isFirst, place } from "./first.js";
import { morph } from "./morph.js";
import { make } from "./notice.js";
import { markShown } from "./taken.js";

const SEAM = "<!--screen-->";
const SLOW_MS = 1000; // with no screen for the address
const OPENING = '<div class="gs-opening"><p class="gs-note" role="status">Opening…</p></div>';
let latest; // the last screen that was shown, and its events
let lastLive; // the last body with keys, for coming back from another view with no connection
let wait;

// `unseen` counts the events that are recorded and not yet on the screen.
function saving(line, isSlow, unseen) {
  const { id } = tab.now();
  const trouble = id && (store.isDeleted(id) ? "deleted" : !store.isStored(id) && "refused");
  const waiting = isBehind() ? unseen > 0 && "behind" : isSlow && "solving";
  const state = trouble || waiting || (tab.wayBack() ? "begun" : "");
  const kept = state && unseen > 0 ? `${unseen} ${unseen === 1 ? "tap is" : "taps are"} recorded` : "no tap is lost";
  if (state + kept === line.said) return;
  line.said = state + kept;
  const button = (label, does) => make("button", { type: "button", className: "gs-quiet", onclick: () => act({ do: does }) }, label);
  const words = {
    begun: ["This is a new game.", button("Back to the last one", "back")],
    deleted: ["This game was deleted, so it is not being saved.", button("Save it again", "saveAgain")],
    solving: [`Working it out. Keep tapping: ${kept}.`],
    behind: [`${kept}, and not yet shown.`],
    refused: ["This game is not being saved: the browser’s storage is full or blocked. Its link still holds it."],
  };
  line.replaceChildren(...(words[state] ?? []));
}

// For a show's style sheet, where a key also says what has happened.
function markTapped(unseen) {
  for (const key of body.querySelectorAll("[data-once]")) key.toggleAttribute("data-tapped", unseen.includes(key.dataset.event));
}

function hasWaited(isWaiting) {
  if (!isWaiting) wait = clearTimeout(wait?.timer);
  else if (!wait) {
    wait = {};
    wait.timer = setTimeout(() => {
      wait.isLong = true;
      changed();
    }, SLOW_MS);
  }
  return Boolean(wait?.isLong);
}

// The address's own screen if it is known, or else the latest, with keys that can carry on.
function paint() {
  const isHere = screen().page === tab.now().page;
  const drawn = screen().body ?? (isHere && !isAnswered() && !here().view && lastLive?.page === screen().page && lastLive);
  if (!drawn) return isFirst() ? body.querySelector(".gs-opening") || morph(body, OPENING) : morph(body, "");
  const [before, answered, after] = drawn.html.split(SEAM);
  if (!answered) return morph(body, before);
  const own = isAnswered() ? answered : isHere && knownScreen();
  const recorded = items(here().log);
  if (own) latest = { html: own, log: recorded };
  const isSlow = hasWaited(!own && isHere);
  const isStale = !own && (isBehind() || isSlow);
  const pad = isStale && isHere && padAfter(drawn.spare_pads, recorded);
  morph(body, [before, pad ? latest.html.slice(0, latest.html.lastIndexOf(PAD)) + pad : latest.html, after].join(SEAM));
  markShown(body, Boolean(own));
  body.classList.toggle("gs-stale", isStale);
  body.classList.toggle("gs-behind", !isAnswered() && (isBehind() || isSlow));
  saving(body.querySelector(".gs-saving"), isSlow, recorded.length - latest.log.length);
  markTapped(recorded.filter((event) => !latest.log.includes(event)));
  if (own && !body.querySelector(".gs-working")) lookAhead(body);
}

export function drawBody({ body: drawn, page, query, is_whole }) {
  const [hadPanel, html] = [body.querySelector(".has-panel"), drawn?.html.split(SEAM)[1]];
  if (html) [latest, lastLive] = [{ html, log: items(query.log) }, { ...drawn, page }];
  watch(document.head, paint);
  paint();
  if (hadPanel && !body.querySelector(".has-panel")) scrollToTop();
  if (drawn?.chart) offerDownloads(body, { ...drawn.chart, plotly: site.plotly });
  notePicks(drawn?.picks);
  if (!html || !isAnswered()) return;
  if (is_whole) remember(tab.link(), html);
  if (drawn.is_under_way && tab.now().id && !query.practice) noteKeys(tab.now(), drawn.spare_pads, html);
  if (drawn.words) tab.act({ do: "label", link: tab.link(), words: drawn.words });
  if (drawn.is_under_way !== null) tab.act({ do: "drawn", isUnderWay: drawn.is_under_way });
}

export default (holder) => place("body", holder);
