// A chart as a picture that stands alone: its whole title, its settings and a credit.
import { screen } from "../asking.js";
import { downloadFrom, fileName } from "./download.js";
import { load, themed } from "./plot.js";

const [WIDTH, PLOT_HEIGHT, EDGE] = [800, 480, 14];
const FONT = "sans-serif"; // an image cannot use the page's, and text measured in that one would be clipped

// Plotly reads text as HTML, and does not wrap it.
function lines(text, size) {
  const pen = Object.assign(document.createElement("canvas").getContext("2d"), { font: `bold ${size}px ${FONT}` });
  const wrapped = [""];
  for (const word of text.match(/\S{1,60}\s*/g) ?? []) {
    if (pen.measureText(wrapped.at(-1) + word).width > WIDTH - 2 * EDGE) wrapped.push("");
    wrapped.push(wrapped.pop() + word);
  }
  return wrapped.filter(Boolean).map((line) => line.replace(/[&<>]/g, (sign) => `&#${sign.charCodeAt()};`));
}

export async function publish({ figure, title, note = "", plotly }, format) {
  await load(plotly);
  const { settings, credit } = screen().caption;
  const above = [...lines(title, 19).map((text) => [`<b>${text}</b>`, 19, "--ink"]), ...lines(settings, 12).map((text) => [text, 12, "--soft"])];
  const below = [...lines(note, 12), ...lines(credit, 12)].map((text) => [text, 12, "--soft"]);
  const height = (rows) => rows.reduce((sum, [, size]) => sum + size + 6, 0);
  // Room for legend and axes is fixed, as the words are placed from the plot's edge.
  const margin = { l: 110, r: 70, t: height(above) + 64, b: height(below) + 70, autoexpand: false };
  if (figure.layout.yaxis.ticktext || figure.data.some((trace) => trace.orientation === "h")) margin.l = 170;
  const words = (rows, y, from) =>
    rows.map(([text, size, colour], index) => ({
      ...{ text, font: { size, color: `var(${colour})` }, showarrow: false, xref: "paper", yref: "paper" },
      ...{ x: 0, y, xanchor: "left", yanchor: "top", xshift: EDGE - margin.l, yshift: from - height(rows.slice(0, index)) },
    }));
  const annotations = [...(figure.layout.annotations ?? []), ...words(above, 1, margin.t - EDGE), ...words(below, 0, -60)];
  const layout = { ...figure.layout, font: { ...figure.layout.font, family: FONT }, margin, annotations, paper_bgcolor: "var(--card)" };
  const size = { width: WIDTH, height: PLOT_HEIGHT + height(above) + height(below), scale: format === "png" ? 2 : 1 };
  downloadFrom(fileName(title, format), await Plotly.toImage(JSON.parse(themed({ ...figure, layout })), { format, ...size }));
}
