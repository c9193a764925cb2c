// Edits of the link's two lists, the log and the ratings. What they mean is the server's affair.
import { claim } from "./games.js";
import { edit, items, query, read } from "./link.js";

function game() {
  const params = read();
  const log = items(params.get("log"));
  const at = Math.min(Number(params.get("at") || NaN), log.length);
  const ratings = items(params.get("q")).flatMap((run) => (/^[sug]+$/i.test(run) ? [...run] : [run]));
  return { params, log, ratings, at: at >= 0 ? at : log.length };
}

// `was` holds the parameters from before a correction, for as long as Undo would take that back.
const save = (changes) => edit({ was: null, fix: null, insert: null, ...changes }, claim());
const before = (name) => String(new URLSearchParams({ [name]: read().get(name) ?? "" }));
const place = (at, log) => (at < log.length ? at : null);

function saveRatings(ratings, was) {
  const letters = ratings.every((rating) => /^[sug]$/i.test(rating));
  save({ q: ratings.join(letters ? "" : "-"), rerate: null, was });
}

// `after` drops a second tap on a key that was drawn for one moment only.
export function record(event, after) {
  const { params, log, at } = game();
  const fix = Number(params.get("fix"));
  if (log[fix - 1]) {
    const was = before("log");
    log.splice(fix - 1, params.has("insert") ? 0 : 1, event);
    save({ log: log.join("-"), was });
  } else if (after !== undefined && Number(after) !== at) {
    return;
  } else if (at === log.length) {
    save({ log: [...log, event].join("-"), at: null });
  } else if (log[at].toLowerCase() === event.toLowerCase()) {
    step(1);
  } else {
    const real = params.get("real") || query([...params, ["at", null]]).slice(1);
    edit({ log: [...log.slice(0, at), event].join("-"), at: null, was: null, real });
  }
}

export function rate(rating) {
  const { params, ratings } = game();
  const question = Number(params.get("rerate"));
  const index = question >= 1 && question <= 13 ? question - 1 : ratings.length;
  ratings[index] = rating;
  saveRatings(Array.from(ratings, (each) => each ?? "G"), params.has("rerate") ? before("q") : null);
}

export function undo() {
  const { params, log, ratings, at } = game();
  if (params.has("fix") || params.has("rerate")) edit({ fix: null, insert: null, rerate: null });
  else if (params.has("was")) save({ ...Object.fromEntries(new URLSearchParams(params.get("was"))), at: null });
  else if (at < log.length) step(-1);
  else if (log.length) save({ log: log.slice(0, -1).join("-"), at: null });
  else if (ratings.length && !params.has("practice")) saveRatings(ratings.slice(0, -1));
}

export function step(by) {
  const { log, at } = game();
  edit({ at: place(Math.max(at + by, 0), log), fix: null, from: null });
}
