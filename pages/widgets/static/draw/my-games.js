// The list of My games. Names only ever go in as text.
import { BadFile, decoded, fromBackup, fromTable, isLoaded, toBackup, toRestore, withCommas } from "../game/backup.js";
import { isEcho } from "../input/keys.js";
import { act, site, store, watch } from "../page.js";
import { download, downloadFrom, fromCsv, toCsv } from "./download.js";
import { make } from "./notice.js";

const FILE_MB = 5; // about what a browser stores for a site
const KEPT = "Games that you follow are kept here, in this browser only.";
const LASTING = "It has agreed to keep them until you clear its data.";
const AT_RISK = "It has not promised to keep them: Safari, for one, clears them after a week without a visit. A backup brings them back.";
const NOT_STORED = "This browser is not storing anything, so games last only while this tab is open. Their links keep working.";
const FULL = "This browser’s storage is full, so the latest changes last only while this tab is open. To make room, download a backup and delete some games.";
const NAMED = 10; // of a file's games that cannot be read

export const when = (game) => new Date(game.updated).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
const rows = () => store.all().map((game) => ({ name: game.name || `${game.title}, ${when(game)}`, link: game.link }));
export const note = (words) => make("p", { className: "gs-note" }, words);
export const card = (...parts) => make("div", { className: "gs-card gs-game" }, ...parts);

function button(label, className, use) {
  const onclick = (event) => isEcho(event, event.target) || use();
  return make("button", { type: "button", className, onclick }, label);
}

export function opener(game, label, className) {
  const link = make("a", { href: `./${game.link.replace(/^\W+/, "")}`, className }, label);
  link.dataset.action = JSON.stringify({ do: "resume", id: game.id });
  return link;
}

function entry(game, deleted) {
  const name = make("input", { value: game.name, placeholder: when(game), maxLength: 80, ariaLabel: "Name of the game" });
  name.oninput = () => act({ do: "rename", id: game.id, name: name.value.trim() });
  const about = make("div", {}, name, note([game.title, game.summary].filter(Boolean).join(": ")));
  if (!isLoaded(game, site)) about.append(note(`Kept, but its show (${game.show}) is not loaded on this site.`));
  const open = isLoaded(game, site) ? [opener(game, "Open", "gs-button")] : [];
  const usual = [...open, button("Delete", "gs-quiet", () => row.replaceChildren(about, ...sure))];
  // "Keep" takes the place of "Delete", so that a slow double click deletes nothing either.
  const sure = [
    button("Really delete?", "gs-button danger", () => {
      deleted.set(game.id, store.get(game.id) ?? game);
      act({ do: "delete", id: game.id });
    }),
    button("Keep", "gs-quiet", () => row.replaceChildren(about, ...usual)),
  ];
  const row = card(about, ...usual);
  return row;
}

function gap(game) {
  const about = make("div", {}, note(`Deleted: ${game.name || game.title}`));
  return card(about, button("Undo", "gs-button", () => act({ do: "restore", game })));
}

const table = () => download("my-games.csv", toCsv([["name", "link"], ...rows().map(Object.values)]));

function backup() {
  const name = `my-games-${new Date().toISOString().slice(0, 10)}.json`;
  downloadFrom(name, URL.createObjectURL(new Blob([toBackup(store.all())], { type: "application/json" })));
}

async function gamesIn(file) {
  if (file.size > FILE_MB * 1e6) throw new BadFile(`it is larger than ${FILE_MB} MB`);
  const bytes = await file.arrayBuffer().catch(() => Promise.reject(new BadFile("it cannot be read")));
  const text = decoded(bytes);
  // For games with no date: older than any that is saved, so that none of those stops being offered for resuming.
  const date = Math.min(file.lastModified, ...store.all().map(({ updated }) => updated).filter(Number.isFinite)) - 1;
  return text.trimStart().startsWith("{") ? fromBackup(text, date) : fromTable(fromCsv(withCommas(text)), site, date);
}

function leftOut(unread) {
  const more = unread.length > NAMED ? [`${unread.length - NAMED} more`] : [];
  const names = new Intl.ListFormat("en-GB").format([...unread.slice(0, NAMED), ...more]);
  return `Keep the file: its ${names} ${unread.length === 1 ? "has" : "have"} no link to a game, and stayed there.`;
}

// Says what came of it.
async function restore(file) {
  try {
    const { games, unread } = await gamesIn(file);
    const restored = toRestore(games, store.all(), site).length;
    act({ do: "restoreAll", games });
    const others = games.length - restored;
    const absent = [...new Set(games.filter((game) => !isLoaded(game, site)).map(({ show }) => show))];
    const sentences = [
      `Restored ${restored} ${restored === 1 ? "game" : "games"} from ${file.name}.`,
      others && `${others} ${others === 1 ? "was" : "were"} here already, as new or newer.`,
      absent.length && `Games of ${absent.slice(0, NAMED).join(", ")} are kept, and open where their show is loaded.`,
      unread.length && leftOut(unread),
      !store.isStored() && "This browser could not store them all, so keep the file.",
    ];
    return sentences.filter(Boolean).join(" ");
  } catch (error) {
    if (!(error instanceof BadFile)) throw error;
    return `${file.name} was not restored: ${error.message}. Your games are as they were.`;
  }
}

// They outlive each drawing of the list, since a file may be chosen while it is redrawn.
function restoring() {
  const outcome = make("p", { className: "gs-outcome", role: "status" });
  const chooser = make("input", { type: "file", accept: ".json,.csv,.tsv,.txt", hidden: true });
  chooser.onchange = async () => {
    if (chooser.files.length) outcome.textContent = await restore(chooser.files[0]);
    chooser.value = "";
    outcome.scrollIntoView({ block: "end" }); // the list may have grown, or moved up the page
  };
  return { outcome, chooser };
}

function keeping(hasGames) {
  const words = note(store.isStored() ? KEPT : store.isBlocked() ? NOT_STORED : FULL);
  if (store.isStored() && hasGames) {
    words.textContent = `${KEPT} ${AT_RISK}`;
    store.isLasting().then((isLasting) => isLasting && (words.textContent = `${KEPT} ${LASTING}`));
  }
  return words;
}

function list({ deleted, outcome, chooser }) {
  const games = store.all();
  const gone = [...deleted.values()].filter((game) => !store.get(game.id));
  const cards = [...games, ...gone].sort((a, b) => b.updated - a.updated).map((game) => (gone.includes(game) ? gap(game) : entry(game, deleted)));
  const downloads = games.length ? [button("Download a backup", "gs-button", backup), button("Download all as a table", "gs-button", table)] : [];
  const files = make("div", { className: "gs-row" }, ...downloads, button("Restore a backup", "gs-button", () => chooser.click()), chooser);
  return [make("div", { className: "gs-saved" }, ...cards), keeping(games.length > 0), files, outcome];
}

export default function (root, { mode }, component) {
  function report() {
    const text = JSON.stringify(rows());
    if (mode === "studied" && text !== (root.reported ?? "[]")) component.setStateValue("games", rows());
    root.reported = text;
  }

  function redraw() {
    const scrolled = root.querySelector(".gs-saved")?.scrollTop;
    root.replaceChildren(...list((root.kept ??= { deleted: new Map(), ...restoring() })));
    if (scrolled) root.querySelector(".gs-saved").scrollTop = scrolled;
  }

  function draw(action) {
    if (!site.pages.length) return; // until the bar has come, every show would seem not to be loaded
    const state = JSON.stringify([store.all(), store.isStored(), site.pages]);
    const isNaming = action?.do === "rename";
    if (state !== root.state && !isNaming) redraw();
    root.state = state;
    if (!isNaming) report();
  }

  root.onchange = report;
  watch(root, draw);
  if (!root.state) draw();
}
