// A backup of My games, and what restoring one would change. Only tab.js carries that out.
import { items, omit, pick, read, same } from "./link.js";

const [KIND, VERSION] = ["gameshow-backup", 1];

export class BadFile extends Error {}

export const newId = () => Date.now().toString(36) + Math.random().toString(36).slice(2, 6);
// `items` is all else that the browser keeps (stored/items.js). The first release wrote none.
export const toBackup = (games, items) => JSON.stringify({ kind: KIND, version: VERSION, games, items }, null, 1);

// The show's name in a saved link. What a name may be is for the server to say (own/loading.py).
const showOf = (link) => (typeof link === "string" ? /^\/([^/\\?#\s]+)\?.*$/.exec(link)?.[1] : undefined);

// A game of a show from a file is kept while the server runs without that file.
export const isLoaded = (game, site) => site.shows.some(({ name }) => name === showOf(game.link));

const textOf = (value) => (typeof value === "string" ? value : "");
const called = (place, name) => (textOf(name).trim() ? `${place} (“${name.trim().slice(0, 80)}”)` : place);

// Of a file: the games that can be read, and what to call each of the others.
const parted = (found) => ({ games: found.filter((each) => typeof each !== "string"), unread: found.filter((each) => typeof each === "string") });

// The link is the game, so whatever else is damaged is left out.
function gameOf(given, index, date) {
  const { link, updated, renamed, revision, playing } = given ?? {};
  const show = showOf(link);
  if (!show) return called(`game ${index + 1}`, given?.name);
  const [id, name, title, summary] = [given.id, given.name, given.title, given.summary].map(textOf);
  const isDated = typeof updated === "number" && !Number.isNaN(new Date(updated).getTime());
  return {
    v: 1,
    id: isDated ? id : "", // with no date, it cannot be told from an older or a newer self
    name,
    renamed: Number.isFinite(renamed) ? renamed : undefined,
    show,
    title: title || show,
    practice: Boolean(given.practice),
    revision: Number.isSafeInteger(revision) ? revision : 0,
    link,
    playing: textOf(playing?.along) ? pick({ along: playing.along, picks: textOf(playing.picks) }, ["along", "picks"]) : undefined,
    summary,
    finished: Boolean(given.finished),
    updated: isDated ? updated : date - index,
  };
}

export function fromBackup(text, date) {
  let backup;
  try {
    backup = JSON.parse(text);
  } catch {
    throw new BadFile("it is cut short or damaged");
  }
  if (backup.kind !== KIND || !Array.isArray(backup.games)) throw new BadFile("it is not a backup of My games");
  if (backup.version !== VERSION) throw new BadFile(backup.version > VERSION ? "it was made by a later version of this site" : "its version number is damaged");
  return { ...parted(backup.games.map((given, index) => gameOf(given, index, date))), items: backup.items?.constructor === Object ? backup.items : {} };
}

export function decoded(bytes) {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new BadFile("it is not UTF-8 text. In a spreadsheet, save it as “CSV UTF-8”");
  }
}

// Spreadsheets part cells with tabs, or with semicolons where the comma is the decimal mark.
export function withCommas(table) {
  const [mark] = /[,;\t]/.exec((/^.*\bname\b.*$/im.exec(table)?.[0] ?? table).replace(/"[^"]*"/g, "")) ?? [","];
  const parts = new RegExp(`("(?:[^"]|"")*")|([^${mark}\\r\\n]+)|${mark}`, "g");
  return table.replace(parts, (_, quoted, bare) => quoted ?? (bare ? `"${bare.replaceAll('"', '""')}"` : ","));
}

// A table has no dates, and does not say how far a game got: none is offered for resuming.
export function fromTable(table, site, date) {
  const columnsOf = (row) => ["name", "link"].map((title) => row.findIndex((cell) => cell.trim().toLowerCase() === title));
  const header = table.findIndex((row) => !columnsOf(row).includes(-1)); // a title may stand above it
  if (header < 0) throw new BadFile("it is neither a backup nor a table with the columns name and link");
  const [names, links] = columnsOf(table[header]);
  const found = table.slice(header + 1).flatMap((row, index) => {
    if (!row.join("").trim()) return [];
    const [path, search = ""] = (row[links] ?? "").trim().replace(/&(amp;)+/gi, "&").split("?");
    const link = `/${path.split("/").at(-1).toLowerCase()}?${search}`;
    const [name, page, values] = [(row[names] ?? "").trim(), showOf(link), new URLSearchParams(search)];
    // Only its events tell a game of a show that is not loaded from any other address.
    const isPlayed = page && !site.pages.includes(page) && (values.has("log") || values.has("sealed"));
    const show = site.shows.find((each) => each.name === page) ?? (isPlayed && { title: page });
    if (!show) return called(`row ${header + index + 2}`, name);
    const practice = Boolean(values.get("practice"));
    return { v: 1, name, show: page, title: titleOf(show, practice), practice, summary: "", finished: true, revision: 0, link, updated: date - index };
  });
  return parted(found);
}

export const titleOf = (show, practice) => show.title + (practice ? " (practice, simulated)" : "");

// The name that was given last. The first release did not note when, so between two of its names
// the file's stands, unless the game has moved on here.
function naming(own, game) {
  const isLater = own.renamed || game.renamed ? (game.renamed ?? 0) > (own.renamed ?? 0) : game.name && (!own.name || game.updated >= own.updated);
  const { name, renamed } = isLater ? game : own;
  return { name, renamed };
}

// The games to write, so that nothing that is saved is lost and a second restore adds nothing.
export function toRestore(games, saved, site) {
  // Without its show, nothing says which of a link's names are the game's, so all count.
  const played = (game) => (isLoaded(game, site) ? read(game.link, site).game : Object.fromEntries(new URLSearchParams(game.link.split("?")[1])));
  const gamesOf = new Map([...games, ...saved].map((game) => [game.link, played(game)]));
  const isTwin = (one, other) => one.show === other.show && same(gamesOf.get(one.link), gamesOf.get(other.link));

  function goesOn(from, to) {
    const [before, after] = [from, to].map(({ link }) => gamesOf.get(link));
    const later = items(after.log);
    return from.show === to.show && same(omit(before, ["log"]), omit(after, ["log"])) && items(before.log).every((event, at) => event === later[at]);
  }

  const byId = new Map(saved.map((game) => [game.id, game]));
  const firstWith = new Map(games.map(({ id }, index) => [id, index]).reverse());
  return games.flatMap((given, index) => {
    // Two games of a file that share an id would be written over each other.
    const game = firstWith.get(given.id) < index ? { ...given, id: "" } : given;
    const own = byId.get(game.id);
    const named = own && naming(own, game);
    if (own && own.updated >= game.updated) return named.name === own.name ? [] : { ...own, ...named };
    // A higher revision makes the tabs that show it catch up.
    if (own && goesOn(own, game)) return { ...game, ...named, revision: Math.max(own.revision ?? 0, game.revision) + 1 };
    if (game.id && !own) return game;
    const isThere = saved.some((each) => isTwin(each, game) && (each.name === game.name || !each.name));
    return isThere ? [] : { ...game, id: newId() + index };
  });
}
