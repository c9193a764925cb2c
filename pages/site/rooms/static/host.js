// The host's letters: the game first, then their orders, such as removing a player.
import { app } from "./app.js";
import * as board from "./board.js";
import { asChange, confirm, forget, room } from "./hosting.js";

export function createHost(changed) {
  const status = {};
  let orders = []; // each { words, done }, which is called with what the reply encloses
  let wanted; // of the board: "news" after an order, or "all" for a room that has lost it
  const listeners = []; // for the room's next answer

  function carriedOut(letter, { trouble, refusal, enclosure }) {
    status.problem = trouble;
    if (trouble) return;
    const order = orders.shift();
    [status.refusal, wanted] = [refusal, wanted ?? "news"];
    if (!refusal) order?.done?.(enclosure);
  }

  function published(letter, { room: id, revision, players, invitation, board: news, trouble, refusal }) {
    status.problem = trouble ?? refusal;
    if (status.problem) return;
    Object.assign(status, { room: id, players, invitation: invitation ?? status.invitation });
    confirm(id, revision);
    if (letter.do === "close") forget();
    else wanted = board.update(letter.key, letter.board, news, room().games) ? undefined : "all";
  }

  return {
    status,
    heard: () => new Promise((done) => listeners.push(done)),

    order(words, done) {
      orders.push({ words: { ...words, key: room().key }, done });
      status.refusal = undefined;
    },

    letter(isIdle) {
      const { key, device, id, games, corrections = [], confirmed, closing } = room();
      const from = { key, device, room: id };
      if (closing) return { do: "close", ...from };
      orders = orders.filter(({ words }) => words.key === key);
      const changes = [...(confirmed ? [] : corrections), ...games.map(asChange)].filter(([revision]) => revision > confirmed);
      if (orders.length && !changes.length && !wanted) return { ...orders[0].words, ...from };
      const invites = status.room !== id || !status.invitation;
      const isDue = isIdle || changes.length > 0 || invites || wanted || listeners.length > 0;
      return isDue && { do: "publish", ...from, since: confirmed, changes, invites, board: board.enclosure(key, wanted === "all" || !confirmed) };
    },

    answered(letter, reply) {
      for (const done of listeners.splice(0)) done();
      if (room()?.key !== letter.key || room().device !== letter.device) return changed();
      if (reply.isMoved) {
        forget();
        app.notify(reply.refusal);
      } else {
        (["publish", "close"].includes(letter.do) ? published : carriedOut)(letter, reply);
      }
      changed();
    },
  };
}
