// The way in for the season's chooser (pages/site/season/static), which loads only on that page.
import { make } from "./notice.js";

export default async (root, data, component) => (await gameshow.imported(data.folder, ["chooser.js"]))["chooser.js"].draw(root, data, component, make);
