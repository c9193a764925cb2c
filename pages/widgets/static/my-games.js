// The list of My games, and the offer to resume one. Names only ever go in as text.
import { all, isStored, remove, rename, unfinished } from "./games.js";

function make(name, properties, ...children) {
  const node = Object.assign(document.createElement(name), properties);
  node.append(...children);
  return node;
}

const when = (game) => new Date(game.updated).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
const unnamed = (game) => `${game.title}, ${when(game)}`;

function opener(game, label, className) {
  const link = make("a", { href: `./${game.link.replace(/^\W+/, "")}`, className }, label);
  Object.assign(link.dataset, { go: "", game: game.id });
  return link;
}

function banners() {
  const games = [...new Set(all().map((game) => game.show))].map(unfinished).filter(Boolean);
  return games.map((game) =>
    make(
      "div",
      { className: "gs-card gs-game" },
      make("div", {}, make("b", {}, game.name || game.title), make("p", { className: "gs-note" }, game.summary)),
      opener(game, "Resume", "gs-button primary"),
    ),
  );
}

function entry(game, report) {
  const name = make("input", { value: game.name, placeholder: when(game), maxLength: 80, ariaLabel: "Name of the game" });
  name.onchange = () => report(rename(game.id, name.value.trim()));
  const drop = make("button", { type: "button", className: "gs-quiet" }, "Delete");
  const about = make("div", {}, name, make("p", { className: "gs-note" }, `${game.title}: ${game.summary}`));
  const card = make("div", { className: "gs-card gs-game" }, about, opener(game, "Open", "gs-button"), drop);
  drop.onclick = () => {
    if (drop.textContent === "Delete") return (drop.textContent = "Really delete?");
    card.remove();
    report(remove(game.id));
  };
  return card;
}

function list(report) {
  const games = all();
  const empty = "Games that you follow are kept here, in this browser only.";
  const warning = "This browser is not storing anything, so games last only while this tab is open. Their links keep working.";
  const words = !isStored() ? warning : games.length ? "" : empty;
  return [...games.map((game) => entry(game, report)), ...(words ? [make("p", { className: "gs-note" }, words)] : [])];
}

export default function (root, { mode }, component) {
  const report = () => {
    const games = all().map((game) => ({ name: game.name || unnamed(game), link: game.link }));
    const text = JSON.stringify(games);
    if (text !== (root.reported ?? "[]")) component.setStateValue("games", games);
    root.reported = text;
  };
  if (root.mode !== mode) root.replaceChildren(...{ resume: banners, list, silent: () => [] }[mode](report));
  root.mode = mode;
  if (mode !== "resume") report();
}
