/** @import { SettingsChange } from "../types.js" */
import { CHOICES } from "../../../protocol/generated/choices.js";
import { recallPreference, rememberPreference } from "../browser/storage.js";
import { isDrawn, SIZES } from "./levels.js";

/** The size last chosen on this device. */
export const usualSize = () =>
  SIZES[Number(recallPreference("size"))]?.size ?? CHOICES.ruleSets[0].settings.size;

/** A printed or given board brings its own size, which nobody chose. @param {SettingsChange} settings */
export function noteSize({ size, puzzle }) {
  if (isDrawn(puzzle) || puzzle === "daily") rememberPreference("size", size);
}
