// What the shared scripts lend to these, which are served from another folder (draw/rooms.js).
export const app = {};

// A value in the browser's storage (stored/storage.js), which can be named before that is lent.
export function kept(name, storage = "lasting") {
  const item = () => app.kept(name, app[storage]);
  return { isKept: () => item().isKept(), get: () => item().get(), put: (value) => item().put(value) };
}

export const random = (bytes) => Array.from(crypto.getRandomValues(new Uint8Array(bytes)), (byte) => byte.toString(16).padStart(2, "0")).join("");

export const escaped = (text) => app.make("p", {}, text).innerHTML.replaceAll('"', "&quot;");
// `about` is what its action is given: a player's id or a show's name.
export const button = (label, does, className = "gs-button", about = "") => `<button type="button" class="${className}" data-room="${does}" data-about="${escaped(about)}">${label}</button>`;
