// Where this page is, which decides what it may keep and offer.

// "embed", "overlay" or "offline" for a page with no Streamlit behind it, and blank for any other
// that began as our first HTML (serving/first.py).
export const alone = document.documentElement.dataset.alone;
export const isEmbedded = alone === "embed" || alone === "overlay";

// Community Cloud's frame is of our own origin. Asking one that is not throws.
function isOwnUpTo(frame) {
  try {
    return frame.origin === origin && (frame === top || isOwnUpTo(frame.parent));
  } catch {
    return false;
  }
}

// Another site could dress a host's controls up as its own.
export const mayHost = !isEmbedded && isOwnUpTo(window);
