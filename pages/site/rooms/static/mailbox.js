// Letters to the server, one at a time. Any may be lost, so each says all that is still unconfirmed.
import { app, random } from "./app.js";

const LOST_MS = 4000;
const AGAIN_MS = 2000;
const HEARTBEAT_MS = 5000;

// `sender()` is who writes now: { letter(isIdle), answered(letter, reply) }, or nobody.
export function createMailbox(sender) {
  let flying, timer;

  function later(wait) {
    clearTimeout(timer);
    timer = setTimeout(() => send(true), wait);
  }

  function send(isIdle = false) {
    // A run that carries a letter would overtake one that answers a tap.
    if (!isIdle && (flying || !(app.hasRoutes() || app.isAnswered()))) return;
    const from = sender();
    const written = from?.letter(isIdle);
    flying = written ? { from, letter: { ...written, number: random(4) } } : undefined;
    if (written || isIdle || !timer) later(written ? LOST_MS : HEARTBEAT_MS);
    if (written) post(flying.letter);
  }

  async function post(letter) {
    const reply = app.hasRoutes() && (await app.call("letter", { method: "POST", body: JSON.stringify(letter) }).then((answer) => answer.json()).catch(() => {}));
    if (reply) take(reply);
    else if (flying?.letter === letter) app.sendByRun(letter);
  }

  function take(reply) {
    if (reply.number !== flying?.letter.number) return;
    const { from, letter } = flying;
    const isTroubled = reply.trouble || reply.refusal;
    from.answered(letter, reply); // while it is still flying, so that nothing is sent in the middle
    flying = undefined;
    later(reply.trouble ? AGAIN_MS : HEARTBEAT_MS);
    if (!isTroubled) send();
  }

  return { send, take };
}
