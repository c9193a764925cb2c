// A link as three things kept apart: the game, a what-if branch of it, and the viewer.
// Each is a plain object of link parameters. `site` is the server's word on which name is whose.

export const items = (list = "") => list.split("-").filter(Boolean);
export const pick = (values, names) => Object.fromEntries(names.filter((name) => values[name]).map((name) => [name, values[name]]));
export const omit = (values, names) => pick(values, Object.keys(values).filter((name) => !names.includes(name)));
export const same = (one, other) => (one && other ? Object.keys({ ...one, ...other }).every((name) => (one[name] ?? "") === (other[name] ?? "")) : !one && !other);

export const gameNames = (show) => (show ? [...show.rules, "practice", "log"] : []);
const parse = (search) => Object.fromEntries(new URLSearchParams(search));

// Mail turns "&currency" into "¤cy", so that one stands first.
export function query(values) {
  const pairs = Object.entries({ currency: "", v: "1", ...values }).filter(([, value]) => (value ?? "") !== "");
  return `?${new URLSearchParams(pairs)}`;
}

export function read(address, site) {
  const { pathname, search } = new URL(address, "http://site/");
  const [last, values] = [pathname.split("/").at(-1).toLowerCase(), parse(search)];
  const page = site.pages.includes(last) ? last : site.pages[0];
  const show = site.shows.find(({ name }) => name === page) ?? site.shows.find(({ name }) => name === values.show);
  const names = gameNames(show);
  const [shown, viewer] = [pick(values, names), omit(values, [...names, "real", "was", "show"])];
  if (!values.real) {
    // Older links hold what Undo restores in `was`.
    const past = values.was && [{ game: pick({ ...shown, ...parse(values.was) }, names), place: {} }];
    return { page, show, game: shown, viewer, past };
  }
  const real = parse(values.real);
  return { page, show, game: pick(real, names), branch: shown, left: real.at, viewer };
}

export function write({ page, show, game, branch, left, viewer }, site) {
  const real = branch && query({ ...game, at: left }).slice(1);
  const values = { show: show?.name === page ? "" : show?.name, ...(branch ?? game), ...viewer, real };
  return `./${page === site.pages[0] ? "" : page}${query(values)}`;
}
