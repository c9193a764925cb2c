// Streamlit sends this file with every run, so it only fetches the real script.
const loaded = {};

async function load(data) {
  const folder = new URL(data.static, document.baseURI);
  const files = [`draw/${data.script}.js`, "draw/styles.js", "streamlit.js"];
  const [script, styles, host] = await Promise.all(files.map((file) => import(new URL(file, folder))));
  return { draw: script.default, ...styles, ...host };
}

export default async function (component) {
  const data = JSON.parse(component.data);
  const { draw, styled, followTheme } = await (loaded[data.script] ??= load(data));
  await styled(data.styles);
  followTheme();
  const root = (component.parentElement.root ??= Object.assign(document.createElement("div"), { className: "gs" }));
  if (!root.isConnected) component.parentElement.append(root);
  return draw(root, data, component);
}
