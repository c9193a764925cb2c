// Streamlit sends this file with every run, so it only fetches the real script.
const loaded = {};

async function load(data) {
  const folder = new URL(data.static, document.baseURI);
  const files = [`${data.script}.js`, "styles.js"];
  const [script, styles] = await Promise.all(files.map((file) => import(new URL(file, folder))));
  await styles.styled;
  return { draw: script.default, followTheme: styles.followTheme };
}

export default async function (component) {
  const data = JSON.parse(component.data);
  const { draw, followTheme } = await (loaded[data.script] ??= load(data));
  followTheme();
  const root = (component.parentElement.root ??= Object.assign(document.createElement("div"), { className: "gs" }));
  if (!root.isConnected) component.parentElement.append(root);
  return draw(root, data, component);
}
