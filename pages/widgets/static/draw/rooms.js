// The way in for rooms. Their scripts (pages/site/rooms/static) load only for those who use them.
import { items, same } from "../game/link.js";
import { isFollower } from "../game/room.js";
import { write } from "../game/storage.js";
import { isEcho } from "../input/keys.js";
import { act, isCutOff, isDrawn, site, tab, watch } from "../page.js";
import { isConnected, onConnectionChange, rerun } from "../streamlit.js";
import { resetFields } from "./fields.js";
import { morph } from "./morph.js";
import { make, notify } from "./notice.js";
import { styled } from "./styles.js";

let found, shell, loaded;
const folder = new Promise((resolve) => (found = resolve)); // the Share panel may be drawn before the bar

// A change of state is what makes Streamlit run the page, so the value is always new.
const askForMailbox = () => shell?.setStateValue("mailbox", Date.now());

export function rooms() {
  return (loaded ??= folder.then(async (address) => {
    const script = (await gameshow.imported(address, ["index.js"]))["index.js"];
    await script.start({ act, askForMailbox, isConnected, isCutOff, isDrawn, isEcho, isFollower, items, make, morph, notify, onConnectionChange, rerun, resetFields, same, site, styled, tab, watch, write });
    if (shell) script.drew(); // the bar is not drawn again until it changes
    return script;
  }));
}

function isHost() {
  try {
    return "gameshow.room" in localStorage;
  } catch {
    return false;
  }
}

// In the first HTML, whose taps the room must hear of once there is a connection.
export function resumeHosting(address) {
  if (!isHost() || isFollower(tab.now())) return undefined;
  found(address);
  return rooms();
}

export function drewShell(data, component) {
  shell = component;
  found(data.rooms);
  if (loaded || site.room || isHost()) rooms().then((script) => script.drew());
}

export default async (...mailbox) => (await rooms()).drawMailbox(...mailbox);
