// A figure's data as a table: a row a point, with its label, cell or interval if it has one.
import { toCsv } from "./download.js";

const EXTRAS = ["cell", "low", "high", "label"];

function pointsOf({ name: series, x: xs, y: ys, z, error_y: reach, hovertext }) {
  if (z) return ys.flatMap((y, row) => xs.map((x, column) => ({ series, x, y, cell: z[row][column] }))).filter(({ cell }) => cell !== null);
  const interval = (y, at) => reach && { low: y - reach.arrayminus[at], high: y + reach.array[at] };
  return ys.flatMap((y, at) => (y === null ? [] : { series, x: xs[at], y, ...interval(y, at), label: hovertext?.[at] }));
}

export function pointsCsv({ data, layout }) {
  const points = data.flatMap(pointsOf);
  const extras = EXTRAS.filter((name) => points.some((point) => point[name] !== undefined));
  const [x, y] = data.some(({ orientation }) => orientation === "h") ? ["value", "item"] : ["item", "value"];
  const header = ["series", layout.xaxis.title.text || x, layout.yaxis.title.text || y, ...extras];
  const plain = (cell) => (typeof cell === "string" ? cell.replaceAll("<br>", " ") : cell);
  return toCsv([header, ...points.map((point) => ["series", "x", "y", ...extras].map((name) => plain(point[name])))]);
}
