// The chart holder: a plot that follows its box's size, with PNG and CSV downloads.
import { download, downloadFrom } from "./download.js";
import { morph } from "./morph.js";
import { draw, load, themed } from "./plot.js";

const watcher = new ResizeObserver((entries) => {
  for (const { target: node, contentRect } of entries) {
    node.size = { width: Math.floor(contentRect.width), height: Math.floor(contentRect.height) };
    draw(node, node.wanted);
  }
});

async function save({ figure, title, csv, plotly }, kind) {
  const name = `${title.toLowerCase().replace(/[^a-z0-9]+/g, "-")}.${kind}`;
  if (kind === "csv") return download(name, csv);
  await load(plotly);
  const margin = { ...figure.layout.margin, t: figure.layout.margin.t + 60 };
  const heading = { text: title, x: 0.02, y: 0.97 };
  // An image cannot use the page's font, and text measured in that one would be clipped.
  const font = { ...figure.layout.font, family: "sans-serif" };
  const layout = { ...figure.layout, font, margin, title: heading, paper_bgcolor: "var(--card)" };
  downloadFrom(name, await Plotly.toImage(JSON.parse(themed({ ...figure, layout })), { width: 800, height: 560, scale: 2 }));
}

export default function (root, data) {
  morph(root, data.html);
  const node = root.querySelector(".gs-plot");
  root.onclick = ({ target }) => target.dataset.download && save(data, target.dataset.download);
  draw(node, data.figure);
  if (!window.Plotly) load(data.plotly).then(() => draw(node, node.wanted), console.error);
  if (!node.size) watcher.observe(node);
  // Streamlit also calls this when a newer run overtakes this one, with the node still in use.
  return () =>
    setTimeout(() => {
      if (node.isConnected) return;
      watcher.unobserve(node);
      window.Plotly?.purge(node);
    });
}
