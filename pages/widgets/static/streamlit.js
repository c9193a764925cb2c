// Every reach into Streamlit's page that it does not promise to keep. styles/streamlit.css is
// the same for styles, and tests/browser/test_streamlit.py holds both to the installed version.

const push = history.pushState.bind(history);
let isOurs = false;

export const pushEntry = (state, address) => push(state, "", address);

// Streamlit would add an entry when its answer for a page arrives after Back has left it, which
// would cut off Forward.
history.pushState = () => {};

// Streamlit takes this for Back, and runs the page again with the address as it now is.
export function rerun() {
  isOurs = true;
  dispatchEvent(new PopStateEvent("popstate", { state: history.state }));
  isOurs = false;
}

export const onHistoryMove = (listener) => addEventListener("popstate", () => isOurs || listener());

// Community Cloud shows the app in a frame, under this path.
document.documentElement.toggleAttribute("data-framed", parent !== window && location.pathname.includes("/~/+"));

// Its page holds the address that a viewer sees, and hears of ours from Streamlit only with a run.
export function tellHost() {
  if ("framed" in document.documentElement.dataset) parent.postMessage({ stCommVersion: 1, type: "SET_QUERY_PARAM", queryParams: location.search }, location.origin);
}

const app = () => document.querySelector(".stApp");
export const contents = () => document.querySelector(".stMainBlockContainer") ?? document.body;
export const scrollToTop = (below = 0) => document.querySelector(".gs-first, .stMain")?.scrollTo(0, below);
export const isConnected = () => app()?.dataset.testConnectionState === "CONNECTED";
export const onConnectionChange = (listener) => new MutationObserver(listener).observe(app(), { attributeFilter: ["data-test-connection-state"] });

// Its notice of a lost connection is a dialog, which would lock the keys.
new MutationObserver(() => isConnected() || document.querySelector(".stDialog [aria-label=Close]")?.click()).observe(document.body, { childList: true });

// It chooses light or dark, and mounts every component again when that changes.
export function followTheme() {
  const page = document.documentElement.dataset;
  // Reading styles is slow in the middle of a tap, and its class names follow its theme.
  if (page.themedAs === app().className) return;
  page.themedAs = app().className;
  page.theme = getComputedStyle(app()).colorScheme.includes("dark") ? "dark" : "light";
}
