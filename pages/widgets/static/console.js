// The live view: verdict, chart and keys. It also remembers the game in this browser.
import chart, { draw } from "./chart.js";
import { remember } from "./games.js";

export default function (root, data) {
  const cleanUp = chart(root, data);
  remember(data.game);
  // keys.js calls this when a key is tapped on a page that is up to date.
  root.drawAhead = (tap) => draw(root, { ...data.figure, ...data.ahead[tap] });
  return cleanUp;
}
