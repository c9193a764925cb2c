// The browser's address and history entry, as tab.js sees them.
import { pushEntry, scrollToTop } from "../streamlit.js";

const RETRY_MS = 1000;

// Safari throws after 100 writes in 10 s. What it refused is held here and tried again.
export function createAddress(changed) {
  let held;
  const link = () => held?.link ?? location.href;
  const entry = () => held?.entry ?? history.state;

  function write(how, to, state) {
    const isPush = how === pushEntry || held?.how === pushEntry;
    clearTimeout(held?.timer);
    held = undefined;
    const address = new URL(to, location.href).href;
    const isMoved = isPush || address !== location.href;
    if (!isMoved && JSON.stringify(state) === JSON.stringify(history.state)) return;
    try {
      if (isPush) pushEntry(state, address);
      else history.replaceState(state, "", address);
    } catch {
      held = { how: isPush && pushEntry, link: address, entry: state, timer: setTimeout(write, RETRY_MS, how, address, state) };
      return;
    }
    if (isPush) scrollToTop();
    if (isMoved) changed();
  }

  return {
    link,
    entry,
    replace: (to, state) => write(undefined, to, state),
    push: (to, state) => write(pushEntry, to, state),
    forget() {
      clearTimeout(held?.timer);
      held = undefined;
    },
  };
}
