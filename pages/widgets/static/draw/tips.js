// A live chart's figures, for the points nearest to the pointer or the finger.
import { make } from "./notice.js";

const REACH = 30; // pixels across
const tip = make("div", { className: "gs-tip" });

function show({ target, clientX }) {
  const plot = target.closest?.(".gs-plain");
  if (!plot) return tip.remove();
  const marks = [...plot.querySelectorAll("[data-tip]")].map((mark) => {
    const { left, width } = mark.getBoundingClientRect();
    return { x: left + width / 2, words: mark.dataset.tip, colour: mark.getAttribute("fill") };
  });
  const { x } = marks.reduce((best, mark) => (Math.abs(mark.x - clientX) < Math.abs(best.x - clientX) ? mark : best), { x: Infinity });
  if (Math.abs(x - clientX) > REACH) return tip.remove();
  const lines = marks.filter((mark) => Math.abs(mark.x - x) < 1).map(({ words, colour }) => make("span", { style: `--mark:${colour}` }, words));
  const box = plot.getBoundingClientRect();
  tip.replaceChildren(make("p", {}, ...lines));
  tip.style = `left:${x}px;top:${box.top + 24}px;height:${box.height - 60}px`;
  tip.classList.toggle("leftward", x > box.left + box.width / 2);
  if (!tip.isConnected) document.querySelector(".gs-layer").append(tip);
}

for (const type of ["pointermove", "pointerdown", "keydown", "scroll"]) addEventListener(type, show, { capture: true, passive: true });
