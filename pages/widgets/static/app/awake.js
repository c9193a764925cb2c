// Keeps the screen on while a game is in progress. A browser drops the lock with a hidden tab.

let lock; // a promise of it

// The host and the big screen are then told (rooms/invitation.py).
const maySleep = (isSo) => document.documentElement.toggleAttribute("data-may-sleep", isSo);
maySleep(!navigator.wakeLock);

function request() {
  const forget = () => lock === own && (lock = undefined);
  const own = navigator.wakeLock.request("screen").then(
    (held) => {
      held.addEventListener("release", forget);
      maySleep(false);
      return held;
    },
    () => {
      maySleep(!document.hidden);
      forget(); // Safari may agree after a tap
    },
  );
  return own;
}

// After every action and screen, and when the tab is hidden or shown.
export function keepAwake(isWanted) {
  if (isWanted && !document.hidden) return navigator.wakeLock && (lock ??= request());
  lock?.then((held) => held?.release());
  lock = undefined;
}
