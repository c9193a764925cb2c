// Letters to the server, one at a time. Any may be lost, so each says all that is still unconfirmed.
import { app, random } from "./app.js";

const REDRAW_MS = 500;
const LOST_MS = 2500;
const AGAIN_MS = 2000;
const HEARTBEAT_MS = 5000;

// `sender()` is who writes now: { letter(isIdle), answered(letter, answer) }, or nobody.
export function createMailbox(sender) {
  let box, flying, timer;

  function later(wait) {
    clearTimeout(timer);
    timer = setTimeout(() => send(true), wait);
  }

  function send(isIdle = false) {
    // While a tap is on its way to the screen, nothing else asks for the server's time.
    if (!isIdle && (flying || !app.isDrawn())) return;
    if (flying && app.isConnected() && app.isDrawn()) app.rerun(); // which brings back a mailbox that the server has lost
    flying = undefined;
    later(HEARTBEAT_MS);
    const from = sender();
    const letter = app.isConnected() && from?.letter(isIdle);
    if (!letter) return;
    later(LOST_MS);
    if (!box?.root.isConnected) return app.askForMailbox();
    flying = { from, letter: { ...letter, number: random(4) } };
    box.component.setStateValue("letter", flying.letter);
  }

  function draw(root, { answer }, component) {
    box = { root, component };
    if (!flying) return send();
    if (answer?.number !== flying.letter.number) return;
    const { from, letter } = flying;
    flying = undefined;
    from.answered(letter, answer);
    later(answer.trouble ? AGAIN_MS : HEARTBEAT_MS);
    if (!answer.trouble && !answer.refusal) send();
  }

  return { send, draw, reopen: () => later(REDRAW_MS) };
}
