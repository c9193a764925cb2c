// Draws a screen (pages/site/screen.py), whether the first HTML, our route or Streamlit brought it.
import "../input/keys.js";
import { takeFromRun } from "../asking.js";
import { site } from "../page.js";
import { fitBar } from "./bar.js";
import { drawBody } from "./console.js";
import { bar, place } from "./first.js";
import { morph } from "./morph.js";
import { drewScreen, sendLettersBy } from "./rooms.js";
import { styled } from "./styles.js";

// What comes once, beside the screens: the shows, and where the scripts are.
export function learnSite({ site: facts, rooms, plotly }) {
  Object.assign(site, facts, { rooms, plotly });
}

export function drawScreen(screen) {
  site.room = screen.room;
  styled(screen.styles);
  morph(bar, screen.bar);
  fitBar(bar);
  drawBody(screen);
  drewScreen();
}

export default function (holder, data, component) {
  learnSite(data);
  sendLettersBy(component);
  takeFromRun(data.screen);
  place("bar", holder);
}
