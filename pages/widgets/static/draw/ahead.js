// Screens by the link that they belong to: those just seen, and those that the keys lead to.
// The reducer says which links those are, and the server draws each as it would after the tap.
import { screen } from "../asking.js";
import { actionOf } from "../input/keys.js";
import { changed, site, tab } from "../page.js";
import { call, hasRoutes } from "../routes.js";

const MOST = 120;
const MOST_KEYS = 64; // as the server takes
const CROWD_MS = 600; // over which a room's followers spread their asking
const KEYS = ".gs-screen :is(.gs-key:not(.dim, :disabled, [data-barred]), .gs-actions button, .gs-seat:enabled)";
const screens = new Map();
let askedFor, revisionSeen, timer, isFlying, isOwed;

// A room's link outlasts its screens.
function keyOf(link, revision = site.room?.revision.game) {
  const { pathname, searchParams } = new URL(link, location.href);
  const pairs = [...searchParams].filter(([name, value]) => value && name !== "v" && !name.startsWith("embed"));
  return JSON.stringify([pathname, pairs.sort(), revision ?? null]);
}

export function remember(link, html, revision) {
  const key = keyOf(link, revision);
  screens.delete(key);
  screens.set(key, html);
  if (screens.size > MOST) screens.delete(screens.keys().next().value);
}

export const knownScreen = () => screens.get(keyOf(tab.link()));

async function ask(root) {
  if (isFlying) return (isOwed = true);
  const keys = [...root.querySelectorAll(KEYS)].sort((a, b) => b.matches(".best") - a.matches(".best"));
  const actions = keys.map(actionOf).filter((action) => action && !action.to?.panel && !action.to?.share);
  const links = [...new Set(tab.linksAfter(actions))].filter((link) => !screens.has(keyOf(link))).slice(0, MOST_KEYS);
  if (!links.length) return;
  const body = [tab.link(), ...links].map((link) => new URL(link, location.href).search.slice(1)).join("\n");
  isFlying = true;
  try {
    const answer = await call(`ahead/${tab.now().page}`, { method: "POST", body });
    const [revision, drawn, pieces] = await new Response(answer.body.pipeThrough(new DecompressionStream("deflate"))).json();
    drawn.forEach((each, index) => each && remember(links[index], each.map((piece) => pieces[piece]).join(""), revision ?? undefined));
    changed();
  } catch {
    // The server is crowded or away, so each tap waits for its own answer.
  }
  isFlying = false;
  if (isOwed && root.matches(".gs-current")) ask(root);
  isOwed = false;
}

// Once for each screen that is shown in `root`, after it has been painted.
export function lookAhead(root) {
  const [key, revision] = [keyOf(tab.link()) + screen().is_whole, site.room?.revision.game];
  if (key === askedFor || !hasRoutes() || document.hidden) return;
  const isRung = revisionSeen && revision && revision !== revisionSeen;
  [askedFor, revisionSeen] = [key, revision];
  clearTimeout(timer);
  requestAnimationFrame(() => (timer = setTimeout(() => root.matches(".gs-current") && ask(root), isRung ? Math.random() * CROWD_MS : 0)));
}
