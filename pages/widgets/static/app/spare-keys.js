// Keys with no figures on them, for a game that goes on while the server is away. The latest of
// each show are stored as the page is left, for a visit that begins with no connection.
import { omit, same } from "../game/link.js";
import { kept } from "../stored/storage.js";

export const PAD = '<div class="gs-pad"';
const record = kept("gameshow.keys");
const drawn = new Map(); // by show: { rules, pads }

const rulesOf = ({ show, game }) => omit(game, [...show.once, show.tally?.name, "title", "log"]);
const stored = () => (record.get()?.build === gameshow.build && record.get().shows) || {};

// For the stage that the game has come to.
export function padAfter(pads, recorded) {
  const log = recorded.map((event) => event.toLowerCase());
  return pads.findLast(({ after }) => !after.length || after.some((event) => log.includes(event)))?.html;
}

// A show with no stages has one pad for the whole game.
export function noteKeys(state, pads, screen) {
  drawn.set(state.show.name, { rules: rulesOf(state), pads: pads.length ? pads : [{ after: [], html: screen.slice(screen.lastIndexOf(PAD)) }] });
}

export const keptPads = (state) => [stored()[state.show.name]].find((each) => each && same(each.rules, rulesOf(state)))?.pads ?? [];

function store() {
  if (drawn.size) record.put({ build: gameshow.build, shows: { ...stored(), ...Object.fromEntries(drawn) } });
  drawn.clear();
}

addEventListener("pagehide", store);
document.addEventListener("visibilitychange", store);
