import { find } from "../browser/dom.js";
import { say } from "../words/say.js";
import { mountMaking } from "./making.js";
import { mountReplay } from "./replay.js";

const TITLES = { making: say("kit.title"), replay: say("kit.replay.title") };

/** The kit and the replay share a page, so that going between them loses nothing. */
function showView() {
  const view = location.hash === "#replay" ? "replay" : "making";
  document.body.dataset.view = view;
  document.title = TITLES[view];
  for (const each of Object.keys(TITLES))
    find(`#to-${each}`).setAttribute("aria-current", each === view ? "page" : "false");
}

mountReplay();
mountMaking();
showView();
addEventListener("hashchange", () => {
  showView();
  find(`#${document.body.dataset.view} h1`).focus();
});
