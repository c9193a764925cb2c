// The bar on top, the theme, and catching up after the server was away.
import { settings } from "./keys.js";
import { rerun } from "./link.js";
import { morph } from "./morph.js";

const RETRY_MS = 1500;
let drawn = {};
let retry;

function isDrawn() {
  const wanted = [...new Map(new URLSearchParams(location.search))].filter(([name]) => !name.startsWith("embed"));
  return wanted.length === Object.keys(drawn).length && wanted.every(([name, value]) => drawn[name] === value);
}

// Taps made while the server is down are safe in the address, but a reconnect does not rerun.
addEventListener("popstate", () => {
  clearTimeout(retry);
  retry = setTimeout(() => {
    if (isDrawn()) return;
    document.documentElement.dataset.behind = "";
    rerun();
  }, RETRY_MS);
});

// Streamlit's own notice of a lost connection is a dialog, which would lock the keys.
new MutationObserver(() => {
  if (document.querySelector(".stApp").dataset.testConnectionState === "CONNECTED") return;
  document.querySelector(".stDialog [aria-label=Close]")?.click();
}).observe(document.body, { childList: true });

export default function (root, data) {
  drawn = data.query;
  Object.assign(settings, { utility: data.utility, isDrawn });
  if (isDrawn()) delete document.documentElement.dataset.behind;
  morph(root, data.html);
}
