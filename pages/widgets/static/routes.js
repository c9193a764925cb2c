// Our own routes (pages/site/serving/api.py). A host may pass on only Streamlit's.
import { alone } from "./app/place.js";

const GIVE_UP_MS = 10000;
let isRouted = ![undefined, "offline"].includes(alone); // without the first HTML there are none

export const hasRoutes = () => isRouted;
export const route = (path) => new URL(`api/${path}`, new URL(".", location.href));

// Throws unless the answer is ours. One that is plainly another server's means that none will be.
export async function call(path, { headers, ...options } = {}) {
  headers = { ...headers, "Gameshow-Site": new URL(".", location.href).href, "Gameshow-Build": gameshow.build };
  const answer = await fetch(route(path), { ...options, headers, signal: AbortSignal.timeout(GIVE_UP_MS) });
  const isPage = answer.headers.get("content-type")?.includes("html");
  if (answer.ok && !isPage) return answer;
  if (answer.status === 409) location.reload(); // the server has been upgraded, and the link holds the game
  if (answer.ok || [403, 404, 405].includes(answer.status)) isRouted = false;
  throw new Error(`${path}: ${answer.status}`);
}
