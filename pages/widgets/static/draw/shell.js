// The bar on top. It comes with every answer, so it also says which link the server has drawn.
import "../input/keys.js";
import { act, drew, isDrawn, watchConnection } from "../page.js";
import { fitBar } from "./bar.js";
import { morph } from "./morph.js";
import { drewShell } from "./rooms.js";

export default function (root, data, component) {
  morph(root, data.html);
  fitBar(root);
  watchConnection();
  drew(data);
  drewShell(data, component);
  if (data.action && isDrawn()) act(data.action);
}
