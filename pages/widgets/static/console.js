// The live view: verdict, chart and keys. It also remembers the game in this browser.
import chart from "./chart.js";
import { remember } from "./games.js";
import { draw } from "./plot.js";

export default function (root, data) {
  const hadPanel = root.querySelector(".has-panel");
  const cleanUp = chart(root, data);
  if (hadPanel && !root.querySelector(".has-panel")) root.closest(".stMain").scrollTo(0, 0);
  remember(data.game);
  // keys.js calls this when a key is tapped on a page that is up to date.
  root.drawAhead = (tap) => draw(root.querySelector(".gs-plot"), { ...data.figure, ...data.ahead[tap] });
  return cleanUp;
}
