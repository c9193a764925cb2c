// The live view: verdict, chart and keys, and whether the game is being saved.
import { items } from "../game/link.js";
import { act, changed, isBehind, isCurrent, store, tab, watch } from "../page.js";
import { scrollToTop } from "../streamlit.js";
import { here, knownScreen, onLearning, remember, sparePad } from "./ahead.js";
import { offerDownloads } from "./chart.js";
import { morph } from "./morph.js";
import { make } from "./notice.js";
import { markShown } from "./taken.js";

const [SEAM, PAD] = ["<!--screen-->", '<div class="gs-pad"'];
const SLOW_MS = 1000; // with no screen for the address, which a long solve may hold up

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
function markTapped(root, unseen) {
  for (const key of root.querySelectorAll("[data-once]")) key.toggleAttribute("data-tapped", unseen.includes(key.dataset.event));
}

function hasWaited(root, isWaiting) {
  if (!isWaiting) root.wait = clearTimeout(root.wait?.timer);
  else if (!root.wait) {
    const wait = (root.wait = {});
    wait.timer = setTimeout(() => {
      wait.isLong = true;
      changed();
    }, SLOW_MS);
  }
  return Boolean(root.wait?.isLong);
}

export default function (root, data) {
  const [before, answered, after] = data.html.split(SEAM);
  let [screen, shown] = [answered, items(data.query.log)];

  // The address's own screen if it is known, or else the latest, with keys that can carry on.
  function paint() {
    const own = isCurrent(data.query) ? answered : data.page === tab.now().page && knownScreen();
    const recorded = items(here().log);
    if (own) [screen, shown] = [own, recorded];
    const isSlow = hasWaited(root, !own && data.page === tab.now().page);
    const isStale = !own && (isBehind() || isSlow);
    const pad = isStale && sparePad();
    morph(root, [before, pad ? screen.slice(0, screen.lastIndexOf(PAD)) + pad : screen, after].join(SEAM));
    markShown(root, Boolean(own));
    root.classList.toggle("gs-stale", isStale);
    root.classList.toggle("gs-behind", isBehind() || isSlow);
    saving(root.querySelector(".gs-saving"), isSlow, recorded.length - shown.length);
    markTapped(root, recorded.filter((event) => !shown.includes(event)));
  }

  const hadPanel = root.querySelector(".has-panel");
  if (!data.query.room) remember(data.page, data.query, answered); // a room's link outlasts its screen
  paint();
  if (hadPanel && !root.querySelector(".has-panel")) scrollToTop();
  watch(root, paint);
  onLearning(() => root.isConnected && paint());
  offerDownloads(root, data);
  if (!isCurrent(data.query)) return;
  if (data.words) tab.act({ do: "label", link: location.href, words: data.words });
  if (data.isUnderWay !== null) tab.act({ do: "drawn", isUnderWay: data.isUnderWay });
}
