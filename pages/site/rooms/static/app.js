// What the shared scripts lend to these, which are served from another folder (draw/rooms.js).
export const app = {};

// One value in the browser's storage, which all tabs share. If that is refused, it lasts as long as the tab.
export function kept(name, storage = () => localStorage) {
  let unsaved;
  return {
    isKept: () => unsaved === undefined,
    get() {
      try {
        return unsaved === undefined ? JSON.parse(storage().getItem(name)) : unsaved;
      } catch {
        return null;
      }
    },
    put(value) {
      try {
        app.write(storage(), name, value);
        unsaved = undefined;
      } catch {
        unsaved = value;
      }
    },
  };
}

export const random = (bytes) => Array.from(crypto.getRandomValues(new Uint8Array(bytes)), (byte) => byte.toString(16).padStart(2, "0")).join("");

export const button = (label, does, className = "gs-button") => `<button type="button" class="${className}" data-room="${does}">${label}</button>`;
export const escaped = (text) => app.make("p", {}, text).innerHTML;
