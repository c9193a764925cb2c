// The attitude to risk that the viewer last chose. Games that they start take it; a link never does.
import { kept } from "../stored/storage.js";
import { pick } from "./link.js";

const record = kept("gameshow.attitude");

export const ownAttitude = {
  get: (names) => pick(Object.fromEntries(Object.entries(record.get()?.values ?? {}).filter(([, value]) => typeof value === "string")), names),
  put: (values) => record.put({ v: 1, values, updated: Date.now() }),
};
