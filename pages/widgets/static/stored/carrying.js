// Under My games: how safe they are, and the ways to take them to another browser or to the app.
import { canInstall, install, isInSafari, isSafarisApp } from "../app/install.js";
import { download, downloadFrom, toCsv } from "../draw/download.js";
import { make, note } from "../draw/notice.js";
import { copy } from "../input/clipboard.js";
import { tapped } from "../input/keys.js";
import { scrollTo } from "../input/scroll.js";
import { changed, store } from "../page.js";
import { backup, hasAnything, restore } from "./restoring.js";
import { kept } from "./storage.js";

const KEPT = "Games that you follow are kept here, in this browser only.";
const LASTING = "It has agreed to keep them until you clear its data.";
const AT_RISK = "It has not promised to keep them: Safari, for one, clears them after a week without a visit. A backup brings them back.";
const NOT_STORED = "This browser is not storing anything, so games last only while this tab is open. Their links keep working.";
const FULL = "This browser’s storage is full, so the latest changes last only while this tab is open. To make room, download a backup and delete some games.";
const HOLDS = "A backup also holds your drill streaks, ratings, picks and attitude to risk.";
const NOT_THE_ROOM = "It leaves out the secret key of the room that you host: move that from Share.";
const TO_THE_APP = "On your Home Screen it keeps your games for good, and opens with no connection. In Safari, tap Share and then Add to Home Screen. The app starts empty, so copy your games here and paste them there.";
const FROM_SAFARI = "Safari keeps its games apart from this app’s. Open this site there, tap “Copy my games” under My games, and paste them here.";

function keeping() {
  const words = note(store.isStored() ? KEPT : store.isBlocked() ? NOT_STORED : FULL);
  if (store.isStored() && store.all().length && !isSafarisApp()) {
    words.textContent = `${KEPT} ${AT_RISK}`;
    store.isLasting().then((isLasting) => isLasting && (words.textContent = `${KEPT} ${LASTING}`));
  }
  return words;
}

function downloadBackup() {
  const name = `my-games-${new Date().toLocaleDateString("sv")}.json`; // Swedish dates are ISO's
  downloadFrom(name, URL.createObjectURL(new Blob([backup()], { type: "application/json" })));
}

const card = (title, ...parts) => make("div", { className: "gs-card gs-carrying" }, make("h3", {}, title), ...parts);

// Its nodes outlive each drawing, since a file may be chosen meanwhile. `rows()` are a table's.
export function createCarrying(rows) {
  const outcome = make("p", { className: "gs-outcome", role: "status" });
  const chooser = make("input", { type: "file", accept: ".json,.csv,.tsv,.txt", hidden: true });
  const pasted = make("textarea", { className: "gs-link", rows: 1, placeholder: "Paste your games here", ariaLabel: "Paste your games here" });
  const arrival = card("Bring your games over", note(FROM_SAFARI), pasted);
  arrival.classList.add("gs-arrival");

  function tell(words) {
    outcome.textContent = words;
    scrollTo(".gs-keeping .gs-outcome", "end"); // the list has grown, and games to resume will come above it
  }

  chooser.onchange = async () => {
    if (chooser.files.length) tell(await restore(chooser.files[0]));
    chooser.value = "";
  };
  pasted.oninput = async () => {
    const file = new File([pasted.value], "the clipboard");
    pasted.value = "";
    tell(await restore(file));
  };

  async function copyAll() {
    tell((await copy(outcome.parentNode, backup())) ? "Copied. Now open the app from your Home Screen, and paste." : "This browser would not copy them. Download a backup, and restore it in the app.");
  }

  function below() {
    const table = () => download("my-games.csv", toCsv([["name", "link"], ...rows().map(Object.values)]));
    const files = [
      hasAnything() && tapped("Download a backup", downloadBackup),
      store.all().length && tapped("Download all as a table", table),
      tapped("Restore a backup", () => chooser.click()),
      canInstall() && tapped("Install the app", () => changed(install())),
      chooser,
    ];
    const holds = hasAnything() && note(kept("gameshow.room").get() ? `${HOLDS} ${NOT_THE_ROOM}` : HOLDS);
    const offer = isInSafari() && card("Keep it as an app", note(TO_THE_APP), ...(hasAnything() ? [tapped("Copy my games", copyAll)] : []));
    return [keeping(), make("div", { className: "gs-row" }, ...files.filter(Boolean)), holds, offer, outcome].filter(Boolean);
  }

  return { arrival, below };
}
