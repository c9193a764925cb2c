// A backup of My games, and what restoring one would change. Only tab.js carries that out.
import { items, omit, pick, read, same } from "./link.js";

const [KIND, VERSION] = ["gameshow-backup", 1];
const LINK = /^\/\w+\?\S*$/;

export class BadFile extends Error {}

export const newId = () => Date.now().toString(36) + Math.random().toString(36).slice(2, 6);
export const toBackup = (games) => JSON.stringify({ kind: KIND, version: VERSION, games }, null, 1);

function gameOf(given, number) {
  const { id, link, updated, name = "", show = "", title = "", summary = "", revision = 0 } = given ?? {};
  const isWhole = [id, link, name, show, title, summary].every((each) => typeof each === "string") && id && LINK.test(link);
  const isDated = typeof updated === "number" && !Number.isNaN(new Date(updated).getTime());
  if (!isWhole || !isDated || !Number.isSafeInteger(revision)) throw new BadFile(`its game ${number + 1} is damaged`);
  const { along, picks = "" } = given.playing ?? {};
  const playing = typeof along === "string" && typeof picks === "string" ? pick({ along, picks }, ["along", "picks"]) : undefined;
  return { v: 1, id, name, show, title, practice: Boolean(given.practice), revision, link, playing, summary, finished: Boolean(given.finished), updated };
}

export function fromBackup(text) {
  let backup;
  try {
    backup = JSON.parse(text);
  } catch {
    throw new BadFile("it is cut short or damaged");
  }
  if (backup.kind !== KIND || !Array.isArray(backup.games)) throw new BadFile("it is not a backup of My games");
  if (backup.version !== VERSION) throw new BadFile("it was made by a later version of this site");
  return backup.games.map(gameOf);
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
  const [mark] = /[,;\t]/.exec(table.replace(/"[^"]*"/g, "")) ?? [","];
  const parts = new RegExp(`("(?:[^"]|"")*")|([^${mark}\\r\\n]+)|${mark}`, "g");
  return table.replace(parts, (_, quoted, bare) => quoted ?? (bare ? `"${bare.replaceAll('"', '""')}"` : ","));
}

// A table has no dates, and does not say how far a game got: none is offered for resuming.
export function fromTable([header, ...rows], site, date) {
  const [names, links] = ["name", "link"].map((title) => header?.findIndex((cell) => cell.trim().toLowerCase() === title) ?? -1);
  if (names < 0 || links < 0) throw new BadFile("it is neither a backup nor a table with the columns name and link");
  return rows.flatMap((row, index) => {
    if (!row.join("").trim()) return [];
    const [path, search = ""] = (row[links] ?? "").trim().replace(/&(amp;)+/gi, "&").split("?");
    const address = `/${path.split("/").at(-1)}?${search}`;
    const { page, show, game } = LINK.test(address) ? read(address, site) : {};
    if (!show || show.name !== page) throw new BadFile(`row ${index + 2} has no link to a game of this site`);
    const practice = Boolean(game.practice);
    const about = { show: show.name, title: titleOf(show, practice), practice, summary: "", finished: true };
    return { v: 1, name: (row[names] ?? "").trim(), ...about, revision: 0, link: address, updated: date - index };
  });
}

export const titleOf = (show, practice) => show.title + (practice ? " (practice, simulated)" : "");

// The games to write, so that nothing that is saved is lost and a second restore adds nothing.
export function toRestore(games, saved, site) {
  const gamesOf = new Map([...games, ...saved].map(({ link }) => [link, read(link, site).game]));
  const isTwin = (one, other) => one.show === other.show && same(gamesOf.get(one.link), gamesOf.get(other.link));

  function goesOn(from, to) {
    const [before, after] = [from, to].map(({ link }) => gamesOf.get(link));
    const later = items(after.log);
    return from.show === to.show && same(omit(before, ["log"]), omit(after, ["log"])) && items(before.log).every((event, at) => event === later[at]);
  }

  return games.flatMap((game) => {
    const own = saved.find(({ id }) => id === game.id);
    if (own && own.updated >= game.updated) return [];
    // A higher revision makes the tabs that show it catch up.
    if (own && goesOn(own, game)) return { ...game, name: game.name || own.name, revision: Math.max(own.revision ?? 0, game.revision) + 1 };
    if (game.id && !own) return game;
    const isThere = saved.some((each) => isTwin(each, game) && (each.name === game.name || !each.name));
    return isThere ? [] : { ...game, id: newId() + games.indexOf(game) };
  });
}
