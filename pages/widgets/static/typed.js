// Numbers as people type them ("40,000", "$40k", "62,5%"), written as a link spells them.
import { edit } from "./link.js";
import { rate, record } from "./log.js";

const ZEROS = { "": 0, k: 3, m: 6 };

function amount(text) {
  const typed = text.toLowerCase().replace(/[$£€]/g, "").trim();
  const parts = /^(\d{1,3}(?:[,\s]\d{3})+|\d*)(\.\d*)?\s*([km]?)$/.exec(typed);
  // "40.000" is forty to some and forty thousand to others.
  if (!parts || !/\d/.test(typed) || (parts[2]?.length > 3 && !parts[3])) return NaN;
  return Number(`${parts[1].replace(/\D/g, "")}${parts[2] ?? ""}e${ZEROS[parts[3]]}`);
}

function percent(text) {
  const typed = text.replace("%", "").replace(",", ".").trim();
  // "0.8" is more likely meant as 80%, unless it has its sign.
  if (!text.includes("%") && typed > 0 && typed < 1) return NaN;
  return /^(\d+\.?\d*|\.\d+)$/.test(typed) ? Number(typed) : NaN;
}

const KINDS = {
  offer: {
    read: amount,
    use: (value) => record(`offer${value}`),
    help: (most) => `is not an offer. Type 40000, 40,000 or $40k: never negative, at most ${most}.`,
  },
  prize: {
    read: amount,
    use: (prize) => edit({ prize }),
    help: (most) => `is not a prize. Type 56000, 56,000 or $56k: never negative, at most ${most}.`,
  },
  percent: { read: percent, use: rate, help: (most) => `is not a percent from 0 to ${most}, such as 80 or 62.5%.` },
};

// Returns what is wrong with the text, if anything.
export function submit(form) {
  const box = form.querySelector("input");
  const kind = KINDS[form.dataset.typed];
  const [value, most] = [kind.read(box.value), Number(form.dataset.most)];
  if (!box.value.trim()) return box.focus();
  if (!(value <= most)) return `“${box.value.slice(0, 20)}” ${kind.help(most.toLocaleString("en"))}`;
  box.value = "";
  box.blur();
  kind.use(value.toLocaleString("en", { useGrouping: false, maximumFractionDigits: 10 }));
}
