// The bar on top. It comes with every answer, so it also says which link the server has drawn.
import "../input/keys.js";
import { act, drew, isDrawn } from "../page.js";
import { morph } from "./morph.js";

export default function (root, data) {
  morph(root, data.html);
  drew(data);
  if (data.action && isDrawn()) act(data.action);
}
