// Milliseconds from a click to the frame that shows a different verdict, which comes with its chart.
// The stock page has only a chart.
async (selector) => {
  const frame = () => new Promise(requestAnimationFrame);
  const read = () => document.querySelector("[data-verdict]")?.textContent ?? document.querySelector(".js-plotly-plot .trace path")?.getAttribute("d");
  const before = read();
  await frame();
  const start = performance.now();
  document.querySelector(selector).click();
  do {
    if (performance.now() - start > 10_000) throw new Error(`Nothing changed after ${selector}`);
    await frame();
  } while (!read() || read() === before);
  await new Promise((painted) => setTimeout(painted));
  return performance.now() - start;
}
