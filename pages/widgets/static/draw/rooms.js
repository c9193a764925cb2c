// The way in for rooms. Their scripts (pages/site/rooms/static) load only for those who use them.
import { mayHost } from "../app/place.js";
import { ask, isAnswered, isAway } from "../asking.js";
import { items, read, same } from "../game/link.js";
import { isFollower } from "../game/room.js";
import { isEcho } from "../input/keys.js";
import { act, site, tab, watch } from "../page.js";
import { call, hasRoutes, route } from "../routes.js";
import { kept, lasting, tabs } from "../stored/storage.js";
import { download } from "./download.js";
import { resetFields } from "./fields.js";
import { morph } from "./morph.js";
import { ask as askViewer, make, notify } from "./notice.js";
import { styled } from "./styles.js";

const DAMAGED = "The room was not moved: its secret link is cut short or damaged. Copy it again.";

let found, component, loaded;
const folder = new Promise((resolve) => (found = resolve)); // the Share panel may be drawn before the screen

// Where our route cannot be reached, a letter goes with a run of the page.
export const sendLettersBy = (screens) => (component = screens);
const sendByRun = (letter) => component?.setTriggerValue("letter", letter);

export function rooms() {
  return (loaded ??= folder.then(async () => {
    const script = (await gameshow.imported(site.rooms, ["index.js"]))["index.js"];
    await script.start({ act, ask, askViewer, call, download, hasRoutes, isAnswered, isAway, isEcho, isFollower, items, kept, lasting, make, mayHost, morph, notify, read, resetFields, route, same, sendByRun, site, styled, tab, tabs, watch });
    return script;
  }));
}

const isHost = () => mayHost && Boolean(kept("gameshow.room").get());

// A host's secret link (rooms/invitation.py). Its key leaves the address at once, whole or not.
function takeKey(address) {
  const given = /#host=(.*)/i.exec(address)?.[1];
  if (given === undefined) return;
  history.replaceState(history.state, "", location.pathname + location.search);
  const key = /^[0-9a-f]{32}(?![0-9a-f])/.exec(given.toLowerCase())?.[0]; // a chat may add a full stop
  if (mayHost) rooms().then((script) => (key ? script.takeOver(key) : notify(DAMAGED)));
}

takeKey(location.href);
addEventListener("hashchange", ({ newURL }) => takeKey(newURL));

// The first HTML's early taps wait for this, so that the room hears of them.
export const resumeHosting = () => isHost() && !isFollower(tab.now()) && rooms();

export function drewScreen() {
  found();
  if (!loaded && (site.room || isHost())) rooms();
}

export default async (_root, { reply }) => (await rooms()).takeReply(reply);
