/**
 * Between them the tours reach every screen and dialog. One is called as `tour(t, device, see)`, and stops at each with
 * `see(name, tab, selector)`, where the selector appears once the screen is ready.
 */
import { comingBack } from "./coming-back.mjs";
import { kit, learn, lookBack, review } from "./documents.mjs";
import { alone, tablet } from "./one-device.mjs";
import { guest, host } from "./room.mjs";
import { series } from "./series.mjs";
import { trouble } from "./trouble.mjs";
import { changingClass, projector, workshop } from "./workshop.mjs";

export const TOURS = {
  alone,
  host,
  guest,
  tablet,
  trouble,
  workshop,
  changingClass,
  series,
  projector,
  lookBack,
  review,
  comingBack,
  learn,
  kit,
};

/** These are read from top to bottom. All the others must fit the window. */
export const SCROLLING = new Set([
  "workshop",
  "changingClass",
  "series",
  "review",
  "comingBack",
  "learn",
  "kit",
]);
