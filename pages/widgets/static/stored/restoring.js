// Restoring a backup or a table, and the words for what came of it.
import { fromCsv } from "../draw/download.js";
import { BadFile, decoded, fromBackup, fromTable, isLoaded, toBackup, toRestore, withCommas } from "../game/backup.js";
import { act, changed, site, store } from "../page.js";
import { restoreItems, travellingItems } from "./items.js";

const FILE_MB = 8; // a browser stores about 5 for a site, and a backup is indented
const NAMED = 10; // of a file's games that cannot be read

export const backup = () => toBackup(store.all(), travellingItems());
export const hasAnything = () => store.all().length > 0 || Object.keys(travellingItems()).length > 0;

const count = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;
const listed = (words) => new Intl.ListFormat("en-GB").format(words);

async function contentsOf(file) {
  if (file.size > FILE_MB * 1e6) throw new BadFile(`it is larger than ${FILE_MB} MB`);
  const bytes = await file.arrayBuffer().catch(() => Promise.reject(new BadFile("it cannot be read")));
  const text = decoded(bytes);
  // For games with no date: older than any that is saved, so that none of those stops being offered for resuming.
  const date = Math.min(file.lastModified, ...store.all().map(({ updated }) => updated).filter(Number.isFinite)) - 1;
  return text.trimStart().startsWith("{") ? fromBackup(text, date) : fromTable(fromCsv(withCommas(text)), site, date);
}

function leftOut(unread) {
  const more = unread.length > NAMED ? [`${unread.length - NAMED} more`] : [];
  return `Keep the file: its ${listed([...unread.slice(0, NAMED), ...more])} ${unread.length === 1 ? "has" : "have"} no link to a game, and stayed there.`;
}

export async function restore(file) {
  try {
    const { games, unread, items = {} } = await contentsOf(file);
    const written = toRestore(games, store.all(), site);
    const renamed = written.filter(({ id, link }) => store.get(id)?.link === link).filter(({ id, name }) => store.get(id).name !== name).length;
    act({ do: "restoreAll", games: written });
    const rest = restoreItems(items);
    changed();
    const others = games.length - written.length;
    const absent = [...new Set(games.filter((game) => !isLoaded(game, site)).map(({ show }) => show))];
    const sentences = [
      `Restored ${count(written.length - renamed, "game")} from ${file.name}.`,
      renamed && `Renamed ${count(renamed, "game")}.`,
      others && `${others} ${others === 1 ? "was" : "were"} here already, as new or newer.`,
      rest.changed.length && `Brought in your ${listed(rest.changed)}.`,
      !written.length && !rest.changed.length && "Nothing has changed.",
      absent.length && `Games of ${absent.slice(0, NAMED).join(", ")} are kept, and open where their show is loaded.`,
      unread.length && leftOut(unread),
      rest.unknown && `Keep the file: this site could not use ${count(rest.unknown, "other item")} in it.`,
      !(store.isStored() && rest.isStored) && "This browser could not store it all, so keep the file.",
    ];
    return sentences.filter(Boolean).join(" ");
  } catch (error) {
    if (!(error instanceof BadFile)) throw error;
    return `${file.name} was not restored: ${error.message}. Your games are as they were.`;
  }
}
