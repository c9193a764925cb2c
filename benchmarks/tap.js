// Milliseconds from a click to the frame that shows a different, complete chart.
async (selector) => {
  const frame = () => new Promise(requestAnimationFrame);
  const drawn = () =>
    [...document.querySelectorAll(".js-plotly-plot .trace path")].map((path) => path.getAttribute("d")).join();
  const before = drawn();
  await frame();
  const start = performance.now();
  document.querySelector(selector).click();
  while (!drawn() || drawn() === before) {
    if (performance.now() - start > 10_000) throw new Error(`The chart did not change after ${selector}`);
    await frame();
  }
  await new Promise((painted) => setTimeout(painted));
  return performance.now() - start;
}
