// Streamlit sends this file with every run, so it only fetches the real script.
export default async function (component) {
  const folder = new URL(component.data.static, document.baseURI);
  const [script, { styled, followTheme }] = await Promise.all([
    import(new URL(`${component.data.script}.js`, folder)),
    import(new URL("styles.js", folder)),
  ]);
  await styled;
  followTheme();
  const root = (component.parentElement.root ??= document.createElement("div"));
  root.className = "gs";
  if (!root.isConnected) component.parentElement.append(root);
  return script.default(root, component.data, component);
}
