// The live view: verdict, chart and keys, and whether the game is being saved.
import { act, isCurrent, store, tab, watch } from "../page.js";
import { scrollToTop } from "../streamlit.js";
import chart from "./chart.js";
import { make } from "./notice.js";
import { draw } from "./plot.js";

function saving(line) {
  const { id } = tab.now();
  const state = !id ? "" : store.isDeleted(id) ? "deleted" : store.isStored(id) ? "" : "refused";
  if (state === (line.state ?? "")) return;
  line.state = state;
  const again = make("button", { type: "button", className: "gs-quiet", onclick: () => act({ do: "saveAgain" }) }, "Save it again");
  const words = {
    deleted: ["This game was deleted, so it is not being saved.", again],
    refused: ["This game is not being saved: the browser’s storage is full or blocked. Its link still holds it."],
  };
  line.replaceChildren(...(words[state] ?? []));
}

export default function (root, data) {
  const hadPanel = root.querySelector(".has-panel");
  const cleanUp = chart(root, data);
  if (hadPanel && !root.querySelector(".has-panel")) scrollToTop();
  const [plot, line] = [".gs-plot", ".gs-saving"].map((part) => root.querySelector(part));
  root.drawAhead = (tap) => data.ahead[tap] && draw(plot, { ...data.figure, ...data.ahead[tap] });
  watch(root, () => {
    saving(line);
    // A quick Undo leaves the server with nothing new to send.
    if (isCurrent(data.query)) draw(plot, data.figure);
  });
  saving(line);
  if (data.words && isCurrent(data.query)) tab.act({ do: "label", link: location.href, words: data.words });
  return cleanUp;
}
