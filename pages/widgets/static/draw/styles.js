// Loads each style sheet once; nothing is drawn before those that it needs have arrived.

const SHARED = ["theme", "streamlit", "parts", "fields", "pictures", "console"].map((name) => new URL(`../styles/${name}.css`, import.meta.url));
const sheets = {};

function load(href) {
  return (sheets[href] ??= new Promise((done) => {
    const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href });
    link.onload = link.onerror = done;
    document.head.append(link);
  }));
}

export const styled = (own = []) => Promise.all([...SHARED, ...own].map(load));
