// Loads each style sheet once; nothing is drawn before those that it needs have arrived.
export { followTheme } from "../streamlit.js";

const SHARED = ["theme", "streamlit", "parts", "fields", "pictures", "console", "app"].map((name) => new URL(`../styles/${name}.css`, import.meta.url));
const RETRY_MS = 1000;
const sheets = {};

// A second try keeps the first one's place, on which the rules' order rests.
function fetchSheet(href, done, failed) {
  const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href, onload: done });
  link.onerror = () => setTimeout(fetchSheet, RETRY_MS, href, done, link);
  failed ? failed.replaceWith(link) : document.head.append(link);
}

const load = (href) => (sheets[href] ??= new Promise((done) => fetchSheet(href, done)));

export const styled = (own = []) => Promise.all([...SHARED, ...own].map(load));
