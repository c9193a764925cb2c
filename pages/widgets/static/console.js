// The live view: verdict, chart and keys. It also remembers the game in this browser.
import chart from "./chart.js";
import { remember } from "./games.js";

export default function (root, data) {
  const cleanUp = chart(root, data);
  remember(data.game);
  return cleanUp;
}
