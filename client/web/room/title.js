/** @import { State } from "../types.js" */
import { seriesText } from "../words/figures.js";
import { isolated } from "../words/names.js";

/** As "7B Maths · Round 2 of 3", with whichever of the two there is. @param {State} state */
export const occasionText = ({ settings: { title }, series }) =>
  [title && isolated(title), seriesText(series)].filter(Boolean).join(" · ");

/** @param {...(string | null | false | undefined)} parts The most pressing first. Those that are not text are left out. */
export function setTabTitle(...parts) {
  const title = [...parts.filter(Boolean), "Tileturn"].join(" · ");
  if (document.title !== title) document.title = title;
}
