/** @import { Picture } from "../types.js" */
import { CHOICES } from "../../../protocol/generated/choices.js";
import { recallPreference, rememberPreference } from "../browser/storage.js";

/** The drawing last chosen for playing alone, which begins with no form. A photo stays with its room. */
export const usualPicture = () =>
  CHOICES.pictures.find((name) => name === recallPreference("picture")) ?? null;

/** @param {Picture | null} picture */
export const notePicture = (picture) => rememberPreference("picture", picture);
