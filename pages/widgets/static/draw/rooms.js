// The way in for rooms. Their scripts (pages/site/rooms/static) load only for those who use them.
import { ask, isAnswered, isAway } from "../asking.js";
import { items, same } from "../game/link.js";
import { isFollower } from "../game/room.js";
import { write } from "../game/storage.js";
import { isEcho } from "../input/keys.js";
import { act, site, tab, watch } from "../page.js";
import { call, hasRoutes, route } from "../routes.js";
import { resetFields } from "./fields.js";
import { morph } from "./morph.js";
import { make, notify } from "./notice.js";
import { styled } from "./styles.js";

let found, component, loaded;
const folder = new Promise((resolve) => (found = resolve)); // the Share panel may be drawn before the screen

// Where our route cannot be reached, a letter goes with a run of the page.
export const sendLettersBy = (screens) => (component = screens);
const sendByRun = (letter) => component?.setTriggerValue("letter", letter);

export function rooms() {
  return (loaded ??= folder.then(async () => {
    const script = (await gameshow.imported(site.rooms, ["index.js"]))["index.js"];
    await script.start({ act, ask, call, hasRoutes, isAnswered, isAway, isEcho, isFollower, items, make, morph, notify, resetFields, route, same, sendByRun, site, styled, tab, watch, write });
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

// The first HTML's early taps wait for this, so that the room hears of them.
export const resumeHosting = () => isHost() && !isFollower(tab.now()) && rooms();

export function drewScreen() {
  found();
  if (site.room || isHost()) rooms();
}

export default async (_root, { reply }) => (await rooms()).takeReply(reply);
