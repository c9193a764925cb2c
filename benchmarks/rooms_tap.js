// When a key was clicked, in seconds, and the milliseconds until the server's answer was painted.
async (event) => {
  const frame = () => new Promise(requestAnimationFrame);
  const log = () => document.querySelector("[data-log]").dataset.log;
  await frame();
  const [before, clicked, start] = [log(), Date.now() / 1000, performance.now()];
  document.querySelector(`[data-event="${event}"]`).click();
  while (log() === before) {
    if (performance.now() - start > 30_000) throw new Error(`Nothing changed after ${event}`);
    await frame();
  }
  await new Promise((painted) => setTimeout(painted));
  return [clicked, performance.now() - start];
}
