// Streamlit sends this file with every run, so it only fetches the real scripts.

// A browser remembers a failed import, so each new try spells the folder with other escapes. The
// files load as one graph, of which nothing runs until all is there, and so nothing runs twice.
async function imported(folder, files, tries = 0) {
  const spelled = folder.replace(/[a-z]/g, (letter, at) => (at < 9 && (tries >> at) & 1 ? `%${letter.charCodeAt().toString(16)}` : letter));
  const source = files.map((file) => `export * as "${file}" from "${new URL(spelled + file, document.baseURI)}";`).join("");
  try {
    return await import(URL.createObjectURL(new Blob([source], { type: "text/javascript" })));
  } catch (error) {
    console.warn(error);
    await new Promise((later) => setTimeout(later, Math.min(250 * 2 ** tries, 5000)));
    return imported(folder, files, tries + 1);
  }
}

const scripts = (data) => (window.gameshow ??= { imported, build: data.build, waiting: 0, scripts: imported(data.static, data.scripts.split(" ").map((name) => `draw/${name}.js`)) }).scripts;

export default async function (component) {
  const [data, holder] = [JSON.parse(component.data[0]), component.parentElement];
  const loading = scripts(data);
  if (data.build !== gameshow.build) return location.reload(); // the server has been upgraded under this page
  gameshow.waiting += 1; // components that have their data and are not yet drawn, for the tests
  const all = await loading;
  await all["draw/styles.js"].styled(data.styles ?? data.screen?.styles);
  gameshow.waiting -= 1;
  all["draw/styles.js"].followTheme();
  // These two bring nodes of their own.
  const root = ["screen", "console"].includes(data.script) ? holder : (holder.root ??= Object.assign(document.createElement("div"), { className: "gs" }));
  if (root !== holder && !root.isConnected) holder.append(root);
  return all[`draw/${data.script}.js`].default(root, data, component);
}
