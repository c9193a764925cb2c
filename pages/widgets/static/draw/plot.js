// Drawing a figure into a node that is kept, so that the chart never blanks.

const CONFIG = { displayModeBar: false, doubleClick: false, showTips: false };
const palettes = {};
const RETRY_MS = 1000;
let loading;

function fetchPlotly(src, done) {
  const script = document.head.appendChild(Object.assign(document.createElement("script"), { src, onload: done }));
  script.onerror = () => {
    script.remove();
    setTimeout(fetchPlotly, RETRY_MS, src, done);
  };
}

export const load = (folder) => (loading ??= new Promise((done) => fetchPlotly(new URL(`${folder}plotly.min.js`, document.baseURI), done)));

// Figures name their colours as CSS variables, so one palette serves page and charts.
export function themed(figure) {
  const page = document.documentElement;
  const palette = (palettes[page.dataset.theme] ??= {});
  const colour = (_, name) => (palette[name] ??= getComputedStyle(page).getPropertyValue(name).trim());
  return JSON.stringify(figure).replace(/var\((--[\w-]+)\)/g, colour);
}

// One drawing at a time; of those asked for meanwhile, only the latest is drawn.
export async function draw(node, figure) {
  node.wanted = figure;
  if (node.busy || !window.Plotly || !node.size?.width || !node.size.height) return;
  const text = themed({ data: figure.data, layout: { ...figure.layout, ...node.size } });
  if (text === node.drawn) return;
  const { data, layout } = JSON.parse(text);
  Object.assign(node, { busy: true, drawn: text });
  try {
    await Plotly.react(node, data, layout, CONFIG);
  } finally {
    node.busy = false;
  }
  if (node.isConnected) draw(node, node.wanted);
}
