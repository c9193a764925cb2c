// Milliseconds from the link to a verdict in sight, to the verdict after a tap on `key`, and to the
// live page. The stock page has no verdict, and its one button stands for all three.
(key) =>
  (window.visit = (async () => {
    async function until(test) {
      while (!test()) await new Promise(requestAnimationFrame);
      await new Promise((painted) => setTimeout(painted));
      return performance.now();
    }
    const find = (selector) => document.querySelector(selector);
    const verdict = () => find("[data-verdict]")?.textContent;
    const seen = await until(() => find(key) && performance.getEntriesByName("first-contentful-paint").length);
    const before = verdict();
    if (!before) return [seen, seen, seen];
    find(key).click();
    return [seen, await until(() => verdict() !== before), await until(() => !find(".gs-first"))];
  })())
