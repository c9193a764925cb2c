// Loads the style sheets once; nothing is drawn before they arrive.
export const styled = Promise.all(
  ["theme", "parts", "console", "shows"].map(
    (name) =>
      new Promise((done) => {
        const href = new URL(`${name}.css`, import.meta.url);
        const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href });
        link.onload = link.onerror = done;
        document.head.append(link);
      }),
  ),
);

// Streamlit chooses light or dark, and mounts every component again when that changes.
export function followTheme() {
  const app = document.querySelector(".stApp");
  const page = document.documentElement.dataset;
  // Reading styles is slow in the middle of a tap, and Streamlit's class names follow its theme.
  if (page.themedAs === app.className) return;
  page.themedAs = app.className;
  page.theme = getComputedStyle(app).colorScheme.includes("dark") ? "dark" : "light";
}
