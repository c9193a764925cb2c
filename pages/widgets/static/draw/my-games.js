// The list of My games, and the offer to resume one. Names only ever go in as text.
import { isEcho } from "../input/keys.js";
import { act, site, store, watch } from "../page.js";
import { download, toCsv } from "./download.js";
import { make } from "./notice.js";

const when = (game) => new Date(game.updated).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
const rows = () => store.all().map((game) => ({ name: game.name || `${game.title}, ${when(game)}`, link: game.link }));
const note = (words) => make("p", { className: "gs-note" }, words);
const card = (...parts) => make("div", { className: "gs-card gs-game" }, ...parts);

function button(label, className, use) {
  const onclick = (event) => isEcho(event, event.target) || use();
  return make("button", { type: "button", className, onclick }, label);
}

function opener(game, label, className) {
  const link = make("a", { href: `./${game.link.replace(/^\W+/, "")}`, className }, label);
  link.dataset.action = JSON.stringify({ do: "resume", id: game.id });
  return link;
}

function banners() {
  const games = site.shows.map(({ name }) => store.unfinished(name)).filter(Boolean);
  const about = (game) => make("div", {}, make("b", {}, game.name || game.title), note(game.summary || when(game)));
  return games.map((game) => card(about(game), opener(game, "Resume", "gs-button primary")));
}

function entry(game, deleted) {
  const name = make("input", { value: game.name, placeholder: when(game), maxLength: 80, ariaLabel: "Name of the game" });
  name.oninput = () => act({ do: "rename", id: game.id, name: name.value.trim() });
  const about = make("div", {}, name, note([game.title, game.summary].filter(Boolean).join(": ")));
  const usual = [opener(game, "Open", "gs-button"), button("Delete", "gs-quiet", () => row.replaceChildren(about, ...sure))];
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

function list(deleted) {
  const games = store.all();
  const gone = [...deleted.values()].filter((game) => !store.get(game.id));
  const cards = [...games, ...gone].sort((a, b) => b.updated - a.updated).map((game) => (gone.includes(game) ? gap(game) : entry(game, deleted)));
  const warning = "This browser is not storing anything, so games last only while this tab is open. Their links keep working.";
  const words = store.isStored() ? "Games that you follow are kept here, in this browser only." : warning;
  return [...cards, note(words), ...(games.length ? [button("Download all as a table", "gs-button", table)] : [])];
}

export default function (root, { mode }, component) {
  function report() {
    const text = JSON.stringify(rows());
    if (mode === "studied" && text !== (root.reported ?? "[]")) component.setStateValue("games", rows());
    root.reported = text;
  }

  function draw(action) {
    const state = JSON.stringify([store.all(), site.pages]);
    const isNaming = action?.do === "rename" && mode !== "resume";
    if (state !== root.state && !isNaming) root.replaceChildren(...(mode === "resume" ? banners() : list((root.deleted ??= new Map()))));
    root.state = state;
    if (!isNaming) report();
  }

  root.onchange = report;
  watch(root, draw);
  if (!root.state) draw();
}
