// Choosing a season's table. The tab keeps it, and the server only says which choice it holds.

const KEY = "gameshow.table";
const KINDS = ".csv,.tsv,.txt,.xlsx,.xlsm";
const KEPT_LETTERS = 4e6; // a tab stores about 5 million, and the rest of the site needs some
const RETRY_MS = 5000;

// { id, name, base64 }; or { name, lost }, which says why the file itself is not here; or {}.
let chosen = recalled();

function recalled() {
  try {
    return JSON.parse(sessionStorage.getItem(KEY)) ?? {};
  } catch {
    return {};
  }
}

function keep(file) {
  chosen = file;
  const nameAlone = { name: file.name, lost: "was too large for this tab to keep through a reload" };
  for (const each of file.base64?.length > KEPT_LETTERS ? [nameAlone] : [file, nameAlone]) {
    try {
      return sessionStorage.setItem(KEY, JSON.stringify(each));
    } catch {
      // Full, or forbidden: the page still has it until it is left.
    }
  }
}

// One byte over the limit is enough for the server to refuse it.
function read(file, limit) {
  return new Promise((resolve) => {
    const [reader, { name }] = [new FileReader(), file];
    reader.onload = () => resolve({ id: `${Date.now()}${Math.random()}`, name, base64: reader.result.split(",")[1] ?? "" });
    reader.onerror = () => resolve({ name, lost: "could not be read" });
    reader.readAsDataURL(file.slice(0, limit + 1));
  });
}

function build(root, make) {
  const input = make("input", { type: "file", accept: KINDS, hidden: true });
  const choose = make("button", { type: "button", className: "gs-button primary", onclick: () => input.click() }, "Choose a table");
  const clear = make("button", { type: "button", className: "gs-button" }, "Clear the table");
  const status = make("p", { className: "gs-outcome", role: "status" });
  root.append(make("div", { className: "gs-row" }, choose, clear, input, status));
  return { input, clear, status };
}

export function draw(root, { held, limit }, component, make) {
  const { input, clear, status } = (root.parts ??= build(root, make));

  // Again and ever less often, since what is sent with no connection is dropped.
  function send(wait) {
    if (!root.isConnected) return;
    component.setTriggerValue("file", chosen);
    root.retry = setTimeout(send, wait, 2 * wait);
  }

  function show() {
    const isHeld = (chosen.id ?? "") === held;
    clearTimeout(root.retry);
    if (!isHeld) send(RETRY_MS + (chosen.base64?.length ?? 0) / 100);
    clear.style.display = chosen.name ? "" : "none";
    if (chosen.lost) status.textContent = `${chosen.name} ${chosen.lost}. Choose it again.`;
    else status.textContent = !chosen.name ? "" : isHeld ? chosen.name : `Reading ${chosen.name}…`;
  }

  async function take(file) {
    const turn = (root.turn = Symbol());
    const next = file ? await read(file, limit) : {};
    input.value = ""; // so that the same file can be chosen again once it is mended
    if (turn !== root.turn) return;
    keep(next);
    root.show();
  }

  root.show = show;
  input.onchange = () => input.files.length && take(input.files[0]);
  clear.onclick = () => take();
  root.ondragover = (event) => event.preventDefault();
  root.ondrop = (event) => {
    event.preventDefault();
    if (event.dataTransfer.files.length) take(event.dataTransfer.files[0]);
  };
  show();
}
