import { make } from "../browser/dom.js";
import { rememberPreference } from "../browser/storage.js";
import { keepDrafts, restoreDrafts } from "./drafts.js";
import { language } from "./language.js";
import { languages } from "./wish.js";

/** Every page's first screen has one of the first two, and a room's menu is one of the others. */
const PLACES =
  ".masthead, #show > .foot, #waiting > .foot, #panel-sheet > .sheet > .actions, #options > .sheet > .card-head";

/** Words are fixed as the page starts, so it starts again. @param {string} tag */
function changeTo(tag) {
  if (tag === language) return;
  const address = new URL(location.href);
  const isRemembered = rememberPreference("language", tag);
  if (!isRemembered || address.searchParams.has("lang")) address.searchParams.set("lang", tag);
  history.replaceState(history.state, "", address);
  keepDrafts();
  location.reload();
}

/** @param {string} label */
function makeChooser(label) {
  const options = Object.entries(languages)
    .filter(([tag, { name }]) => name || tag === language)
    .map(([tag, { name }]) =>
      Object.assign(new Option(name || tag, tag, false, tag === language), { lang: tag }),
    );
  const select = make("select", "", ...options);
  select.setAttribute("aria-label", label);
  select.autocomplete = "off";

  // Keys step through a closed list, and only the language that they stop at is meant.
  let isStepping = false;
  select.onkeydown = ({ key }) => {
    if (key === "Enter") return changeTo(select.value);
    isStepping = true;
    setTimeout(() => {
      isStepping = false;
    });
  };
  select.onchange = () => isStepping || changeTo(select.value);
  select.onblur = () => changeTo(select.value);

  const shown = make("span", "", select.selectedOptions[0].text);
  shown.setAttribute("aria-hidden", "true");
  return make("div", "language button quiet icon-globe", shown, select);
}

/** A globe and the language's own name, which open the list of all. @param {string} label */
export function offerLanguages(label) {
  const places = document.querySelectorAll(PLACES);
  for (const place of places)
    place.insertBefore(makeChooser(label), place.querySelector(":scope > .icon-close"));
  if (places.length > 0) restoreDrafts();
}
