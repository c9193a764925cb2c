// The one reader of typed numbers: "40,000", "$40k", "0,5", "62.5%".

const ZEROS = { "": 0, k: 3, m: 6, b: 9, bn: 9 };
const GROUPED = /^[1-9]\d{0,2}(?:([ ,.'])(?:\d{2}\1)*\d{3}(?:\1\d{3})*)$/;

export const plain = (number) => (number + 0).toLocaleString("en", { useGrouping: false, maximumFractionDigits: 10 });
export const spoken = (number) => number.toLocaleString("en", { maximumFractionDigits: 10 });

// As a Japanese or Chinese keyboard types figures: ４０，０００ and ６２。５％.
export const narrowed = (text) => text.replace(/[\uff01-\uff5e\uffe1]/g, (sign) => sign.normalize("NFKC")).replaceAll("。", ".").replaceAll("、", ",");

// What the digits could mean, as plain decimals: the usual reading, then one to ask about.
function readings(digits, isScaled) {
  if (/^\d+$/.test(digits)) return [digits];
  const [, whole, mark, part] = /^(.*)([.,])(\d*)$/.exec(digits) ?? [];
  const isDecimal = mark && /\d/.test(digits) && (/^\d*$/.test(whole) || (GROUPED.test(whole) && !whole.includes(mark)));
  const [grouped, decimal] = [digits.replace(/\D/g, ""), isDecimal && `${whole.replace(/\D/g, "")}.${part}`];
  if (!isDecimal) return GROUPED.test(digits) ? [grouped] : [];
  if (!GROUPED.test(digits) || (mark === "." && isScaled)) return [decimal];
  // "56,000" is how the app itself writes thousands; "56.000" is fifty-six only to some.
  return mark === "," ? [grouped, undefined, decimal] : [decimal, grouped];
}

// Gives { value }, { choices } to ask about, or { problem }.
export function readNumber(text, { low, high, whole, percent }) {
  const typed = narrowed(text).toLowerCase().replace(/[$£€]/g, "").replace(/\s+/g, " ").replace("’", "'").trim();
  const [, minus, digits = "", scale, sign] = /^(?:([-−–])|\+)? ?([\d.,' ]*?) ?(k|m|bn?|) ?(%?)$/.exec(typed) ?? [];
  const found = sign && !percent ? [] : readings(digits, Boolean(scale));
  let [usual, other, last] = found.map((each) => each && Number(`${minus ? "-" : ""}${each}e${ZEROS[scale]}`));
  if (percent && !sign && usual > 0 && usual < 1) other = Number(`${usual}e2`);
  const fits = (number) => number >= low && number <= high && (!whole || Number.isInteger(number));
  if (fits(usual)) return fits(other) ? { choices: [usual, other] } : { value: usual };
  if ([other, last].some(fits)) return { choices: [other, last].filter(fits) };
  const range = `${whole ? "a whole number" : percent ? "a percent" : "a number"} from ${spoken(low)} to ${spoken(high)}`;
  return { problem: `“${text.trim().slice(0, 20)}” is not ${range}.` };
}
