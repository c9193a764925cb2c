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

// A figure loses its sign and separators, so that a spreadsheet can add it up.
export function downloadTable(holder) {
  const plain = (text) => (/^[+−]?[$£€]?[\d,]+(\.\d+)?%?$/.test(text) ? text.replace(/[+$£€,]/g, "").replace("−", "-") : cell(text));
  const rows = [...holder.querySelectorAll("tr")].map((row) => [...row.cells].map((each) => plain(each.textContent.trim())));
  download(fileName(holder.ariaLabel, "csv"), rows.map((row) => `${row.join(",")}\n`).join(""));
}
