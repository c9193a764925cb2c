// The place for a teacher's controls, which the rooms' own scripts fill.
import { rooms } from "./rooms.js";

export default async function (root, { steps }) {
  root.dataset.roomLesson = JSON.stringify(steps);
  (await rooms()).drawSection();
}
