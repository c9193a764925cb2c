// Saving a file that is made in the browser, and reading its tables back.

const MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*";
const DATE = new RegExp(`^(?!\\d+\\.\\d+$)(?:\\d+|${MONTH})(?:[-/:. ]+(?:\\d+|${MONTH}))+\\s*$`, "i");

export const fileName = (title, kind) => `${title.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, "-").replace(/^-|-$/g, "").slice(0, 100)}.${kind}`;

export function downloadFrom(name, href) {
  Object.assign(document.createElement("a"), { download: name, href }).click();
}

// The byte-order mark makes Excel read it as UTF-8.
export const download = (name, csv) => downloadFrom(name, `data:text/csv;charset=utf-8,${encodeURIComponent(`\ufeff${csv}`)}`);

// As gameshow_core/text/spreadsheet.py writes it: an apostrophe before a formula or a seeming date.
function guard(text) {
  const bare = text.replace(/^[' ]+/, "");
  return /^[=+\-@\t\r]/.test(bare) || DATE.test(bare) ? `'${text}` : text;
}

function cell(text) {
  if (typeof text !== "string") return text ?? "";
  const guarded = guard(text);
  return /[",;\n]/.test(guarded) ? `"${guarded.replaceAll('"', '""')}"` : guarded;
}

export const toCsv = (rows) => rows.map((row) => `${row.map(cell).join(",")}\n`).join("");

// Reads what `toCsv` wrote.
export function fromCsv(csv) {
  const rows = [[]];
  for (const [, quoted, bare, end] of csv.matchAll(/(?:"((?:[^"]|"")*)"|([^,\r\n]*))(,|\r\n?|\n|$)/g)) {
    const text = quoted?.replaceAll('""', '"') ?? bare;
    rows.at(-1).push(guard(text.slice(1)) === text ? text.slice(1) : text);
    if (end !== ",") rows.push([]);
  }
  return rows;
}

// A figure becomes a number, so that a spreadsheet can add it up. A chance runs from 0 to 1.
function number(text) {
  const [, minus, bound, digits, unit] = text.match(/^(?:\+|(−))?([<>])?[$£€]?(\d[\d,]*(?:\.\d+)?)(%|% chance)?$/) ?? [];
  if (!digits) return text;
  const size = Number(`${digits.replaceAll(",", "")}e${unit ? -2 : 0}`);
  return (minus ? -1 : 1) * (bound ? Math.round(size) : size);
}

// By the name that each adds to its column's (pages/widgets/tables.py).
function figuresOf(node) {
  const [given, text] = [node.querySelector("[data-columns]"), node.textContent.trim()];
  if (node.dataset.exact) return { "": Number(node.dataset.exact) };
  if (given) return JSON.parse(given.dataset.columns);
  return ["", "–"].includes(text) || node.querySelector("button") ? {} : { "": number(text) };
}

// A part with a capital is a whole name.
const named = (title, part) => (/^\p{Lu}/u.test(part) ? part : part ? `${title} (${part})` : title);

function tableCsv(table) {
  const [head, ...body] = table.rows;
  const rows = body.map((row) => [...row.cells].map(figuresOf));
  const columns = [...head.cells].flatMap(({ textContent: title }, place) =>
    [...new Set(rows.flatMap((row) => Object.keys(row[place])))].sort((a, b) => Boolean(a) - Boolean(b)).map((part) => ({ place, part, name: named(title, part) })),
  );
  return toCsv([columns.map(({ name }) => name), ...rows.map((row) => columns.map(({ place, part }) => row[place][part]))]);
}

export function downloadTable(holder) {
  const whole = holder.closest("[data-csv]")?.dataset.csv;
  const subject = new URLSearchParams(location.search).get("show") ?? location.pathname.split("/").at(-1);
  const name = fileName(`${holder.ariaLabel} ${subject} table`, "csv");
  download(name, whole ? decodeURIComponent(whole) : tableCsv(holder.querySelector("table")));
}
