// Every write to the browser's storage. It leaves room, without which Streamlit could not start.

const RESERVE = " ".repeat(10_000);

// Stores JSON, or removes the item for no value. Throws where storage is blocked or nearly full.
export function write(storage, key, value, mayUseReserve = false) {
  if (!value) return storage.removeItem(key);
  const text = JSON.stringify(value);
  // Only a write tells how much room there is. JSON may end in spaces, so other tabs can read this one.
  if (!mayUseReserve && text.length > (storage.getItem(key)?.length ?? 0)) storage.setItem(key, text + RESERVE);
  storage.setItem(key, text);
}
