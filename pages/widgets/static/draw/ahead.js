// Screens by the link that they belong to: those that the server sent ahead, and those just seen.
import { items } from "../game/link.js";
import { tab } from "../page.js";

const MOST = 120;
const screens = new Map();
let learned = () => {};
let spare = { pads: [] };

function keyOf(page, query) {
  const pairs = Object.entries(query).filter(([name, value]) => value && name !== "v" && !name.startsWith("embed"));
  return JSON.stringify([page, pairs.sort()]);
}

export const here = () => Object.fromEntries(new URLSearchParams(location.search));

export function remember(page, query, screen) {
  const key = keyOf(page, query);
  screens.delete(key);
  screens.set(key, screen);
  if (screens.size > MOST) screens.delete(screens.keys().next().value);
}

export const knownScreen = () => screens.get(keyOf(tab.now().page, here()));

// Keys with no figures on them, for a stage of the game that the server has not been asked about.
export function sparePad() {
  const { log: events = "", practice, room, along, at, sealed } = here();
  // They record, which the keys of these views do not.
  if (practice || room || (along && (at || sealed))) return undefined;
  const log = items(events.toLowerCase());
  return spare.page === tab.now().page && spare.pads.findLast(({ after }) => !after.length || after.some((event) => log.includes(event)))?.html;
}

export const onLearning = (listener) => (learned = listener);

export default async function (_root, { page, query, deflated }) {
  if (!deflated) return;
  const bytes = Uint8Array.from(atob(deflated), (letter) => letter.charCodeAt());
  const text = await new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"))).text();
  const [contents, ...pieces] = text.split("\0");
  const { changes, stages, screens: drawn } = JSON.parse(contents);
  const html = drawn.map((screen) => screen.map((index) => pieces[index]).join(""));
  changes.forEach((change, index) => remember(page, { ...query, ...change }, html[index]));
  spare = { page, pads: stages.map((after, index) => ({ after, html: html[changes.length + index] })) };
  learned();
}
