// Taking a room over on this device, with the key from its host's secret link.
import { app, random } from "./app.js";
import * as board from "./board.js";
import { LESSON_PAGE } from "./host-view.js";
import { adopt, lesson, room } from "./hosting.js";

export function createTaker(host, changed) {
  let taking; // { key, device }, until the room has answered

  return {
    isBusy: () => Boolean(taking),

    async begin(key) {
      if (room()) await Promise.all([host.heard(), changed()]); // it may have moved while this device slept
      if (room()) return app.notify(room().key === key ? "This device hosts that room already." : "This device hosts a room of its own. Close that one, and open the link again.");
      if ((await app.askViewer("Host the room on this device? The other one then stops hosting it.", ["Host it here"])) === undefined) return;
      taking = { key, device: random(8) };
      changed();
    },

    letter: () => ({ do: "take", ...taking }),

    answered({ key, device }, { room: id, revision, changes, board: news, trouble, refusal }) {
      if (trouble) return app.notify(`${trouble} Still trying.`);
      taking = undefined;
      if (refusal) return app.notify(`The room was not moved. ${refusal}`);
      const games = adopt({ key, device, id, revision, changes });
      board.update(key, board.enclosure(key), news, games);
      app.act({ do: "open", link: lesson() ? LESSON_PAGE : games.at(-1).link });
      app.notify("You are hosting the room on this device.");
    },
  };
}
