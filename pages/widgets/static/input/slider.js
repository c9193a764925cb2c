// A slider of amounts (pages/live/amounts.py). It sets the key beside it, which does the recording.
import { spoken } from "./numbers.js";

const SNAP = 0.012; // of the range: no finger can find one dollar among thousands

function valueAt(points, amount) {
  const next = points.findIndex(([at]) => at >= amount);
  const [[left, low], [right, high]] = [points[Math.max(next - 1, 0)], points[next]];
  return right === amount ? high : low + ((high - low) * (amount - left)) / (right - left);
}

const worded = (value, sign) => (sign ? sign + spoken(Number(value.toFixed(value < 100 ? 2 : 0))) : `${(100 * value).toFixed(1)}%`);

// The arrow keys move a step at a time, and must be able to leave an edge.
function snapped(slider, snaps) {
  const [amount, before] = [slider.valueAsNumber, slider.before ?? Number(slider.defaultValue)];
  const reach = Math.abs(amount - before) > slider.step ? SNAP * (slider.max - slider.min) : 0;
  const near = snaps.filter((each) => Math.abs(each - amount) <= reach);
  return near.sort((a, b) => Math.abs(a - amount) - Math.abs(b - amount))[0] ?? amount;
}

document.addEventListener("input", ({ target: slider }) => {
  const box = slider.closest?.("[data-slider]");
  if (!box) return;
  const { words, action, curve } = JSON.parse(box.dataset.slider);
  const [amount, key] = [snapped(slider, curve?.snaps ?? []), box.querySelector("button")];
  slider.value = slider.before = amount;
  key.dataset.action = JSON.stringify(action).replace("…", amount);
  key.querySelector("b").textContent = words.replace("…", spoken(amount));
  if (curve) {
    const [low, high] = curve.axis;
    key.querySelector("small").textContent = worded(valueAt(curve.points, amount), curve.sign);
    box.closest(".gs-stage").style.setProperty("--slid", `${(100 * (amount - low)) / (high - low)}%`);
  }
  slider.ariaValueText = [...key.children].map((each) => each.textContent).join(" ");
});
