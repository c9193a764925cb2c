// The list of My games. Names only ever go in as text.
import { canInstall, isSafarisApp, onOffer } from "../app/install.js";
import { isLoaded } from "../game/backup.js";
import { tapped } from "../input/keys.js";
import { act, changed, sendable, site, store, watch } from "../page.js";
import { createCarrying } from "../stored/carrying.js";
import { hasAnything } from "../stored/restoring.js";
import { make, note } from "./notice.js";

const [FIRST, MORE] = [8, 50]; // rows
const [WHEN, DAY, THIS_YEAR] = [{ dateStyle: "medium", timeStyle: "short" }, { dateStyle: "medium" }, { month: "short", day: "numeric" }].map((style) => new Intl.DateTimeFormat([], style));

const dated = (format, { updated }) => (Number.isFinite(updated) ? format.format(updated) : "");
export const when = (game) => dated(WHEN, game);
const rows = () => store.all().map((game) => ({ name: game.name || `${game.title}, ${when(game)}`, link: game.link }));
export const card = (...parts) => make("div", { className: "gs-card gs-game" }, ...parts);

export function opener(game, label, className) {
  const link = make("a", { href: `./${game.link.replace(/^\W+/, "")}`, className }, label);
  link.dataset.action = JSON.stringify({ do: "resume", id: game.id });
  return link;
}

function entry(game, deleted) {
  const name = make("input", { value: game.name, placeholder: game.title, maxLength: 80, ariaLabel: "Name of the game" });
  name.oninput = () => act({ do: "rename", id: game.id, name: name.value.trim() });
  const day = dated(new Date(game.updated).getFullYear() === new Date().getFullYear() ? THIS_YEAR : DAY, game);
  const facts = note([day, game.summary, game.name && game.title].filter(Boolean).join(" · "));
  const about = make("div", { title: when(game) }, name, facts);
  if (!isLoaded(game, site)) about.append(note(`Kept, but its show (${game.show}) is not loaded on this site.`));
  const open = isLoaded(game, site) ? [opener(game, "Open", "gs-button")] : [];
  const usual = [...open, tapped("Delete", () => row.replaceChildren(about, ...sure), "gs-quiet")];

  function remove() {
    deleted.set(game.id, store.get(game.id) ?? game);
    act({ do: "delete", id: game.id });
  }

  // "Keep" takes the place of "Delete", so that a slow double click deletes nothing either.
  const sure = [tapped("Really delete?", remove, "gs-button danger"), tapped("Keep", () => row.replaceChildren(about, ...usual), "gs-quiet")];
  const row = card(about, ...usual);
  return row;
}

const gap = (game) => card(make("div", {}, note(`Deleted: ${game.name || game.title}`)), tapped("Undo", () => act({ do: "restore", game })));

// Letter case, accents and width do not count.
const folded = (text) => text.normalize("NFKD").replace(/[\u0300-\u036f]/g, "").toLowerCase();

function matching(games, typed) {
  const words = folded(typed).split(/\s+/).filter(Boolean);
  const textOf = (game) => folded([game.name, game.title, game.summary, dated(DAY, game)].join(" "));
  return words.length ? games.filter((game) => [textOf(game)].some((text) => words.every((word) => text.includes(word)))) : games;
}

// Gives the function that draws it. The search box keeps its node, and so its text and focus.
function createList(root) {
  const [deleted, { arrival, below }] = [new Map(), createCarrying(rows)];
  const search = make("input", { type: "search", className: "gs-link gs-search", ariaLabel: "Search my games" });
  const [saved, pager, foot] = ["gs-saved", "gs-row gs-more", "gs-keeping"].map((className) => make("div", { className }));
  const found = make("p", { className: "gs-note", role: "status" });
  const more = tapped("Show more", () => list(length + MORE));
  let length = FIRST;

  function list(wanted = length) {
    const games = store.all();
    const gone = [...deleted.values()].filter((game) => !store.get(game.id));
    const all = matching([...games, ...gone].sort((a, b) => b.updated - a.updated), search.value);
    length = wanted;
    saved.replaceChildren(...all.slice(0, length).map((game) => (gone.includes(game) ? gap(game) : entry(game, deleted))));
    Object.assign(search, { hidden: games.length <= FIRST && !search.value, placeholder: `Search ${games.length} games` });
    more.hidden = all.length <= length;
    found.textContent = !more.hidden ? `${length} of ${all.length}` : search.value ? `${all.length || "None"} found` : "";
    return games;
  }

  search.oninput = () => list(FIRST);
  pager.append(more, found);
  root.replaceChildren(search, saved, pager, foot);
  return () => {
    const isEmptyApp = !list().length && isSafarisApp();
    if (isEmptyApp !== arrival.isConnected) isEmptyApp ? root.prepend(arrival) : arrival.remove();
    foot.replaceChildren(...below());
  };
}

onOffer(() => changed());

export default function (root, { mode }, component) {
  const redraw = (root.redraw ??= createList(root));

  function report() {
    if (mode !== "studied") return;
    const text = JSON.stringify(rows());
    if (text !== (root.reported ?? "[]")) component.setStateValue("games", sendable(rows()));
    root.reported = text;
  }

  function draw(action) {
    if (!site.pages.length) return; // until the bar has come, every show would seem not to be loaded
    const state = JSON.stringify([store.all(), store.isStored(), site.pages, hasAnything(), canInstall()]);
    const isNaming = action?.do === "rename";
    if (state !== root.state && !isNaming) redraw();
    root.state = state;
    if (!isNaming) report();
  }

  root.onchange = report;
  watch(root, draw);
  if (!root.state) draw();
}
