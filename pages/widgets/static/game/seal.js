// A log that cannot be read at a glance: the twin of gameshow_core/text/seal.py.

const PLAIN = "abcdefghijklmnopqrstuvwxyz0123456789.-";
const SEALED = "abcdefghijklmnopqrstuvwxyz0123456789_-";
const CHECK_DIGITS = 5;
const MODULUS = 36 ** CHECK_DIGITS - 7;

const checksum = (text) => [...text].reduce((total, letter) => (total * 41 + PLAIN.indexOf(letter) + 1) % MODULUS, 1);

function moved(text, source, target, seed, way) {
  const next = () => (seed = (seed * 48271 + 1) % MODULUS) % target.length;
  return [...text].map((letter) => target.at((source.indexOf(letter) + way * next()) % target.length)).join("");
}

export function seal(log, length) {
  const text = log.toLowerCase().replace(/[^a-z0-9-]/g, ".").padEnd(Math.ceil(log.length / length) * length, "-");
  return moved(text, PLAIN, SEALED, checksum(text), 1) + checksum(text).toString(36).padStart(CHECK_DIGITS, "0");
}

// Undefined if it is damaged.
export function unseal(text) {
  const check = parseInt(text.slice(-CHECK_DIGITS), 36);
  const log = moved(text.slice(0, -CHECK_DIGITS).toLowerCase(), SEALED, PLAIN, check, -1);
  return checksum(log) === check ? log.replace(/-+$/, "") : undefined;
}
