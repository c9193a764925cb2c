// A link as three things kept apart: the game, a what-if branch of it, and the viewer.
// Each is a plain object of link parameters. `site` is the server's word on which name is whose.

import { seal, unseal } from "./seal.js";

export const items = (list = "") => list.split("-").filter(Boolean);
export const pick = (values, names) => Object.fromEntries(names.filter((name) => values[name]).map((name) => [name, values[name]]));
export const omit = (values, names) => pick(values, Object.keys(values).filter((name) => !names.includes(name)));

// Letter case does not count in events, and a seal does not keep it.
export const isEvent = (one, other) => (one ?? "").toLowerCase() === (other ?? "").toLowerCase();
const agree = (one, other, name) => (name === "log" ? isEvent(one.log, other.log) : (one[name] ?? "") === (other[name] ?? ""));
export const same = (one, other) => (one && other ? Object.keys({ ...one, ...other }).every((name) => agree(one, other, name)) : !one && !other);

export const gameNames = (show) => (show ? [...show.rules, "practice", "title", "log"] : []);
const parse = (search) => Object.fromEntries(new URLSearchParams(search));

// A sealed game opens at its start.
function opened(values, show) {
  const log = values.sealed && show && unseal(values.sealed);
  if (!log) return values;
  return { at: "0", ...omit(values, ["sealed"]), log, isSealed: "yes" };
}

// It stays sealed until the viewer has been to its end.
export const closed = (values, { show, isSealed }) => (isSealed && values.at ? { ...values, log: "", sealed: seal(values.log, show.sealedLength) } : values);

// Mail turns "&currency" into "¤cy", so that one stands first.
export function query(values) {
  const pairs = Object.entries({ currency: "", v: "1", ...values }).filter(([, value]) => (value ?? "") !== "");
  return `?${new URLSearchParams(pairs)}`;
}

export function read(address, site) {
  const { pathname, search } = new URL(address, "http://site/");
  const [last, given] = [pathname.split("/").at(-1).toLowerCase(), parse(search)];
  const page = site.pages.includes(last) ? last : site.pages[0];
  const show = site.shows.find(({ name }) => name === page) ?? site.shows.find(({ name }) => name === given.show);
  const [names, values] = [gameNames(show), opened(given, show)];
  const [shown, viewer] = [pick(values, names), omit(values, [...names, "real", "was", "show", "isSealed"])];
  if (!values.real) {
    // Older links hold what Undo restores in `was`.
    const past = values.was && [{ game: pick({ ...shown, ...parse(values.was) }, names), place: {} }];
    return { page, show, game: shown, viewer, past, isSealed: values.isSealed };
  }
  const real = opened(parse(values.real), show);
  return { page, show, game: pick(real, names), branch: shown, left: real.at, viewer, isSealed: real.isSealed ?? values.isSealed };
}

export function write(state, site) {
  const { page, show, game, branch, left, viewer } = state;
  const real = branch && query(closed({ ...game, at: left }, state)).slice(1);
  const values = closed({ ...(branch ?? game), ...viewer, real }, state);
  return `./${page === site.pages[0] ? "" : page}${query({ show: show?.name === page ? "" : show?.name, ...values })}`;
}
