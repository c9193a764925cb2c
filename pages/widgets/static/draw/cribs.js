// The ladder of cribs. Printing gives one rung's card alone: the one asked for, or else the pick.
import { morph } from "./morph.js";

let ladder, asked, printed;

// The card is copied out of the app's frame, which would clip it and bring the site along.
function layOut() {
  printed?.remove();
  const rung = ladder?.isConnected && (asked?.isConnected ? asked : ladder.querySelector(".pick"));
  if (!rung) return;
  printed = Object.assign(rung.querySelector(".gs-crib-card").cloneNode(true), { hidden: false });
  document.body.append(printed);
}

addEventListener("beforeprint", layOut);

export default function (root, { html }) {
  if (root.html !== html) asked = null;
  morph(root, html);
  ladder = root;
  root.onclick = ({ target }) => {
    if (!target.matches("button")) return;
    asked = target.closest(".gs-card");
    layOut();
    print();
  };
}
