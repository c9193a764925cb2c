// When a key was clicked, in seconds; then the milliseconds until the new verdict was painted, and
// until the server's answer, which confirms it, was.
async (event) => {
  const frame = () => new Promise(requestAnimationFrame);
  const log = () => document.querySelector("[data-log]").dataset.log;
  const screen = () => log() + document.querySelector("[data-verdict]").textContent;
  await frame();
  const [clicked, start] = [Date.now() / 1000, performance.now()];
  async function change(read) {
    const before = read();
    do {
      if (performance.now() - start > 30_000) throw new Error(`Nothing changed after ${event}`);
      await frame();
    } while (read() === before);
    await new Promise((painted) => setTimeout(painted));
    return performance.now() - start;
  }
  const changes = [screen, log].map(change);
  document.querySelector(`[data-event="${event}"]`).click();
  return [clicked, ...(await Promise.all(changes))];
}
