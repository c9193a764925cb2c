// The bar lists the pages where they fit beside a page's views, and folds them into its menu elsewhere.

function fit(bar) {
  const pages = bar.querySelector(".gs-pages");
  bar.parentNode.removeAttribute("data-crowded");
  bar.parentNode.toggleAttribute("data-crowded", pages.scrollWidth > pages.clientWidth);
}

const watcher = new ResizeObserver(() => document.querySelectorAll(".gs-bar:has(.gs-pages)").forEach(fit));

// Each of these changes size when the room does, or the font. None does when the pages fold away.
export function fitBar(root) {
  for (const part of root.querySelectorAll(".gs-bar, .gs-views, .gs-share")) {
    if (!part.isWatched) watcher.observe(part);
    part.isWatched = true;
  }
}
