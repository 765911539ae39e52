import { find } from "../browser/dom.js";

const TITLES = { making: "Printable kit", replay: "Replay a move log" };

/** The kit and the replay share a page, so that going between them loses nothing. */
export function mountViews() {
  show();
  addEventListener("hashchange", () => {
    show();
    find(`#${document.body.dataset.view} h1`).focus();
  });
}

function show() {
  const view = location.hash === "#replay" ? "replay" : "making";
  document.body.dataset.view = view;
  document.title = `${TITLES[view]} · Tileturn`;
  for (const each of Object.keys(TITLES))
    find(`#to-${each}`).setAttribute("aria-current", each === view ? "page" : "false");
}
