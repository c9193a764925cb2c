// Milliseconds from a click to the frames that show a different chart and a different verdict.
async (selector) => {
  const frame = () => new Promise(requestAnimationFrame);
  const chart = () =>
    [...document.querySelectorAll(".js-plotly-plot .trace path")].map((path) => path.getAttribute("d")).join();
  const verdict = () => document.querySelector(".gs-verdict")?.textContent ?? chart(); // the stock page has none

  async function changed(read, before, start) {
    while (!read() || read() === before) {
      if (performance.now() - start > 10_000) throw new Error(`Nothing changed after ${selector}`);
      await frame();
    }
    await new Promise((painted) => setTimeout(painted));
    return performance.now() - start;
  }

  const before = [chart(), verdict()];
  await frame();
  const start = performance.now();
  document.querySelector(selector).click();
  await frame();
  return Promise.all([changed(chart, before[0], start), changed(verdict, before[1], start)]);
}
