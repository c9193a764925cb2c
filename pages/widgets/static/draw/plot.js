// Drawing a figure into a node that is kept, so that the chart never blanks.

const CONFIG = { displayModeBar: false, doubleClick: false, showTips: false };
const AT_ONCE = { mode: "immediate", transition: { duration: 0 }, frame: { duration: 0, redraw: false } };
const palettes = {};
let loading;

export function load(folder) {
  return (loading ??= new Promise((done, fail) => {
    const script = document.createElement("script");
    script.src = new URL(`${folder}plotly.min.js`, document.baseURI);
    script.onload = done;
    script.onerror = (error) => {
      loading = undefined; // the next run tries again
      fail(error);
    };
    document.head.append(script);
  }));
}

// Figures name their colours as CSS variables, so one palette serves page and charts.
export function themed(figure) {
  const page = document.documentElement;
  const palette = (palettes[page.dataset.theme] ??= {});
  const colour = (_, name) => (palette[name] ??= getComputedStyle(page).getPropertyValue(name).trim());
  return JSON.stringify(figure).replace(/var\((--[\w-]+)\)/g, colour);
}

// All of a figure but its points. While that stays the same, axes and legend need no redrawing.
// Lines only: that quicker way of Plotly's does not colour bars.
function frameOf({ data, layout }) {
  const isFixed = layout.xaxis.range && layout.yaxis.range;
  if (!isFixed || data.some(({ type, x }) => type !== "scatter" || !x.length)) return undefined;
  return JSON.stringify(layout) + data.map((trace) => JSON.stringify(trace, (_, part) => (Array.isArray(part) ? 0 : part)));
}

// One drawing at a time; of those asked for meanwhile, only the latest is drawn.
export async function draw(node, figure) {
  node.wanted = figure;
  if (node.busy || !window.Plotly || !node.size?.width || !node.size.height) return;
  const text = themed({ data: figure.data, layout: { ...figure.layout, ...node.size } });
  if (text === node.drawn) return;
  const { data, layout } = JSON.parse(text);
  const frame = frameOf({ data, layout });
  const isSameFrame = frame && frame === node.frame;
  Object.assign(node, { busy: true, drawn: text, frame });
  try {
    await (isSameFrame ? Plotly.animate(node, { data }, AT_ONCE) : Plotly.react(node, data, layout, CONFIG));
  } finally {
    node.busy = false;
  }
  if (node.isConnected) draw(node, node.wanted);
}
