// The app on a home screen: its worker (serving/worker.js), and the browser's offer to install it.
import { alone } from "./place.js";

let offer;

// Only Safari has this. There, an installed app has storage of its own, which starts empty.
export const isInSafari = () => navigator.standalone === false;
export const isSafarisApp = () => navigator.standalone === true;

export const canInstall = () => Boolean(offer);

export function install() {
  offer.prompt();
  offer = undefined; // it can be made only once
}

export const onOffer = (listener) => addEventListener("beforeinstallprompt", listener);
onOffer((event) => (offer = event));

// Once the page has what it needs, from which the worker's files mostly come.
export function startWorker() {
  if (alone || parent !== window) return;
  const register = () => navigator.serviceWorker?.register("worker.js").catch(() => {}); // storage may be blocked
  document.readyState === "complete" ? register() : addEventListener("load", register);
}
