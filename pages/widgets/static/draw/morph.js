// Updates a node's contents in place. A replaced key would lose a tap in progress, focus and
// half-typed text. Whatever is marked data-keep belongs to a script and is left alone.

const LIVE = ["open", "data-pressed", "data-taken", "aria-invalid"]; // set in the browser, not by the server

export function morph(root, html) {
  if (root.html === html) return;
  root.html = html;
  const wanted = document.createElement("template");
  wanted.innerHTML = html;
  children(root, wanted.content);
}

// A pad grows upwards. Its rows are paired from the last, so that a key keeps its node.
function children(parent, wanted) {
  const isPad = parent.matches(".gs-pad");
  const [old, fresh] = [parent, wanted].map(({ childNodes }) => (isPad ? [...childNodes].reverse() : [...childNodes]));
  fresh.forEach((node, index) => (old[index] ? update(old[index], node) : parent[isPad ? "prepend" : "append"](node)));
  old.slice(fresh.length).forEach((node) => node.remove());
}

const kept = (node) => node.hasAttribute?.("data-keep") && `.${node.classList[0]}`;

function update(node, wanted) {
  if (node.nodeName !== wanted.nodeName || kept(node) !== kept(wanted) || node.name !== wanted.name) {
    node.replaceWith(wanted);
  } else if (node.nodeType === Node.TEXT_NODE) {
    if (node.data !== wanted.data) node.data = wanted.data;
  } else if (kept(node)) {
    if (wanted.ariaLabel) node.ariaLabel = wanted.ariaLabel;
  } else if (!node.isEqualNode(wanted)) {
    for (const { name } of [...node.attributes]) {
      if (!wanted.hasAttribute(name) && !LIVE.includes(name)) node.removeAttribute(name);
    }
    for (const { name, value } of wanted.attributes) {
      if (node.getAttribute(name) !== value) node.setAttribute(name, value);
    }
    children(node, wanted);
  }
}
