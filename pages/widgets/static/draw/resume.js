// The offer to resume each show's unfinished game.
import { act, sendable, site, store, watch } from "../page.js";
import { card, opener, when } from "./my-games.js";
import { make, note } from "./notice.js";

const unfinished = () => site.shows.map(({ name }) => store.unfinished(name)).filter(Boolean);
const about = (game) => make("div", {}, make("b", {}, game.name || game.title), note(game.summary || when(game)));

// `ended` is the server's word, by link, on games that it had not seen to their last event.
export default function (root, { ended }, component) {
  function draw() {
    const games = unfinished();
    const unread = games.filter(({ summary }) => !summary).map(({ link }) => link);
    const offered = games.filter(({ summary, link }) => summary || ended[link] === false);
    if (unread.some((link) => !(link in ended)) && String(unread) !== root.asked) {
      root.asked = String(unread);
      component.setStateValue("unread", sendable(unread));
    }
    if (JSON.stringify(offered) === root.state) return;
    root.state = JSON.stringify(offered);
    root.replaceChildren(...offered.map((game) => card(about(game), opener(game, "Resume", "gs-button primary"))));
  }

  watch(root, draw);
  for (const { id, link } of unfinished()) if (ended[link]) act({ do: "label", id, link, words: { finished: true } });
  draw();
}
