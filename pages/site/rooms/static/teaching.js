// The teacher's controls for a lesson, on its own page (pages/site/utilities/teaching.py).
import { app, button, escaped } from "./app.js";
import { alert, note, troubleOf } from "./host-view.js";
import { lesson, room } from "./hosting.js";

// `steps` has the link that each publishes, by its title.
export function desk(steps, status) {
  if (!app.mayHost) return note("A lesson cannot be opened inside another site’s frame.");
  const [held, [first]] = [room(), Object.values(steps)];
  if (held?.closing) return troubleOf(status) + note("Closing your room…");
  if (!lesson()) return button(held ? "Give this lesson in your room" : "Open a room for the class", "teach", "gs-button primary", first);
  if (!held.id) return troubleOf(status) + note("Opening your room…");
  const stepOf = (link) => new URL(link, location).searchParams.get("lesson-step");
  const tab = ([title, link], place) => `<button type="button" class="gs-tab" data-room="teach" data-about="${escaped(link)}" aria-pressed="${stepOf(link) === stepOf(lesson().link)}">${place + 1}. ${escaped(title)}</button>`;
  const tabs = `<div class="gs-tabs" role="group" aria-label="What the class sees">${Object.entries(steps).map(tab).join("")}</div>`;
  const keys = `<div class="gs-row">${button("Download results", "results")}${button("Students, or close the room", "share")}</div>`;
  const invitation = (status.room === held.id && status.invitation) || "";
  return `<h3>What the class sees</h3>${tabs}${keys}<div>${troubleOf(status)}${alert(status.refusal)}</div>${invitation}`;
}
