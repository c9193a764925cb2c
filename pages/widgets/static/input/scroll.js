// Scrolling to a part whose contents are still on their way from the server: the page may be too
// short to get there yet, so it follows the page's growth until the viewer does something else.
import { contents } from "../streamlit.js";

let goal, edge;

const growth = new ResizeObserver(() => {
  const behavior = matchMedia("(prefers-reduced-motion)").matches ? "instant" : "smooth";
  document.querySelector(goal)?.scrollIntoView({ behavior, block: edge });
});

export function scrollTo(selector, block = "start") {
  [goal, edge] = [selector, block];
  growth.disconnect();
  if (selector) growth.observe(contents());
}

// In the live page, once that has taken over from the first HTML.
export const keepScrolling = () => scrollTo(goal, edge);

for (const type of ["pointerdown", "wheel", "keydown", "popstate"]) {
  addEventListener(type, (event) => event.isTrusted && scrollTo(), { capture: true, passive: true });
}
