// A Plotly chart that keeps its node, so it never blanks, with PNG and CSV downloads.
import { morph } from "./morph.js";

const CONFIG = { displayModeBar: false, doubleClick: false, showTips: false };
const AT_ONCE = { mode: "immediate", transition: { duration: 0 }, frame: { duration: 0, redraw: false } };
let loading;

function plotly(folder) {
  return (loading ??= new Promise((done, fail) => {
    const script = document.createElement("script");
    script.src = new URL(`${folder}plotly.min.js`, document.baseURI);
    script.onload = () => done(window.Plotly);
    script.onerror = () => fail((loading = undefined));
    document.head.append(script);
  }));
}

// Figures name their colours as CSS variables, so one palette serves page and charts.
const palettes = {};
function themed(figure) {
  const page = document.documentElement;
  const palette = (palettes[page.dataset.theme] ??= {});
  const colour = (_, name) => (palette[name] ??= getComputedStyle(page).getPropertyValue(name).trim());
  return JSON.parse(JSON.stringify(figure).replace(/var\((--[\w-]+)\)/g, colour));
}

export function draw(root, figure = root.data.figure) {
  const node = root.querySelector(".gs-plot");
  if (!window.Plotly || !root.size?.width || !root.size.height) return;
  const { data, layout } = themed(figure);
  const whole = JSON.stringify([data, layout, root.size]);
  if (whole === node.whole) return;
  node.whole = whole;
  // Where only the points of lines and bars have moved, the axes and legend need no redrawing.
  const moves = data.every(({ type, x }) => type !== "heatmap" && x.length) && layout.yaxis.range && layout.xaxis.range;
  const frame = JSON.stringify([layout, root.size, JSON.stringify(data, (_, part) => (Array.isArray(part) && part !== data ? 0 : part))]);
  if (moves && node.frame === frame) Plotly.animate(node, { data }, AT_ONCE).catch(() => {});
  else Plotly.react(node, data, { ...layout, ...root.size }, CONFIG);
  node.frame = frame;
}

async function download(root, kind) {
  const { figure, title, csv } = root.data;
  const link = document.createElement("a");
  link.download = `${title.toLowerCase().replace(/[^a-z0-9]+/g, "-")}.${kind}`;
  if (kind === "csv") {
    link.href = `data:text/csv;charset=utf-8,${encodeURIComponent(`\ufeff${csv}`)}`;
  } else {
    const margin = { ...figure.layout.margin, t: figure.layout.margin.t + 50 };
    const heading = { text: title, x: 0.02, y: 0.97 };
    const layout = { ...figure.layout, margin, title: heading, paper_bgcolor: "var(--card)" };
    link.href = await Plotly.toImage(themed({ data: figure.data, layout }), { width: 800, height: 560, scale: 2 });
  }
  link.click();
}

export default function (root, data) {
  morph(root, data.html);
  root.data = data;
  const node = root.querySelector(".gs-plot");
  if (root.watched !== node) {
    root.watched = node;
    root.watcher?.disconnect();
    root.watcher = new ResizeObserver(([{ contentRect }]) => {
      root.size = { width: Math.floor(contentRect.width), height: Math.floor(contentRect.height) };
      draw(root);
    });
    root.watcher.observe(node);
    root.onclick = ({ target }) => target.dataset.download && download(root, target.dataset.download);
  }
  if (window.Plotly) draw(root);
  else plotly(data.plotly).then(() => draw(root), console.error);
  return () => {
    root.watcher.disconnect();
    window.Plotly?.purge(node);
  };
}
