// The chart holder: a plot that follows its box's size, with its downloads.
import { download, fileName } from "./download.js";
import { morph } from "./morph.js";
import { draw, load } from "./plot.js";
import { pointsCsv } from "./points.js";
import { publish } from "./publish.js";

const watcher = new ResizeObserver((entries) => {
  for (const { target: node, contentRect } of entries) {
    node.size = { width: Math.floor(contentRect.width), height: Math.floor(contentRect.height) };
    draw(node, node.wanted);
  }
});

export function offerDownloads(root, data) {
  const save = (kind) => (kind === "csv" ? download(fileName(data.title, kind), data.csv ?? pointsCsv(data.figure)) : publish(data, kind));
  root.onclick = ({ target }) => target.dataset.download && save(target.dataset.download);
}

export default function (root, data) {
  morph(root, data.html);
  const node = root.querySelector(".gs-plot");
  offerDownloads(root, data);
  draw(node, data.figure);
  if (!window.Plotly) load(data.plotly).then(() => draw(node, node.wanted));
  if (!node.size) watcher.observe(node);
  // Streamlit also calls this when a newer run overtakes this one, with the node still in use.
  return () =>
    setTimeout(() => {
      if (node.isConnected) return;
      watcher.unobserve(node);
      window.Plotly?.purge(node);
    });
}
