// Hands the viewer's picks to their profile (pages/site/utilities/profile.py). Nothing else sends them.
import { tapped } from "../input/keys.js";
import { picksOf } from "../learn/merging.js";
import { pickRecord } from "../learn/picks.js";
import { NOT_KEPT } from "../learn/record.js";
import { changed, sendable, store, watch } from "../page.js";
import { morph } from "./morph.js";
import { ask, make, note } from "./notice.js";

// The latest first. `mark` changes whenever the rest does, and is empty while there is nothing.
function kept(record) {
  const item = record.read();
  const picks = picksOf(item).map(([link, event]) => [link, event]).reverse();
  // Only from before picks were kept: a saved game cannot tell the viewer's from a friend's or a drill's.
  const until = picksOf(item)[0]?.[2] ?? Infinity;
  const played = store.all().filter(({ practice, playing, updated }) => (practice || playing?.picks) && item.since < updated && updated < until);
  const games = played.map(({ link, playing }) => `${link}&picks=${playing?.picks ?? ""}`);
  return { picks, games, mark: picks.length || games.length ? [item.updated, picks.length, games.join().length].join() : "" };
}

async function startAfresh(record) {
  if ((await ask("Forget all your picks so far? Your games and streaks stay.", ["Forget them"])) === undefined) return;
  record.update(() => ({ picks: [], since: Date.now() }));
  changed();
}

export default function (root, data, component) {
  const record = pickRecord();
  if (!root.firstChild) root.append(make("div", { className: "gs-no-picks" }), make("div", { className: "gs-row" }, note(""), tapped("Start afresh", () => startAfresh(record), "gs-quiet")));
  const [empty, { children: [about, afresh] }] = root.children;
  let sent = data.held;

  function draw() {
    const now = kept(record);
    if (now.mark !== sent) component.setStateValue("kept", sendable(now));
    sent = now.mark;
    morph(empty, now.mark ? "" : data.empty);
    about.textContent = record.isKept() ? data.note : NOT_KEPT;
    afresh.hidden = !now.mark;
  }

  watch(root, draw);
  draw();
}
