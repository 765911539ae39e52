import { find, make, makeButton } from "../browser/dom.js";
import { say } from "../words/say.js";

const preview = find("#preview");
preview.dataset.empty = say("kit.previewEmpty");

/** A sheet is laid out at its true size and then scaled, so that the preview breaks its lines as the print does. */
const fitter = new ResizeObserver((entries) => {
  for (const { target, contentRect } of entries) {
    const paper = find(".paper", HTMLElement, target);
    if (paper.offsetWidth) paper.style.setProperty("--fit", String(contentRect.width / paper.offsetWidth));
  }
});

/** Shows the very elements that are printed. @param {{element: HTMLElement, secret: boolean}[]} sheets */
export function showPreview(sheets) {
  fitter.disconnect();
  const pages = sheets.map(({ element, secret }) => {
    const page = make("div", "page", make("div", "paper", element));
    if (secret) cover(page);
    fitter.observe(page);
    return page;
  });
  preview.replaceChildren(...pages);
}

/** The host may be sharing their screen. @param {HTMLElement} page */
function cover(page) {
  const button = makeButton("button icon-eye", say("key.show"), () => {
    const covered = page.classList.toggle("covered");
    button.textContent = covered ? say("key.show") : say("kit.key.hide");
  });
  const words = make("p", "", make("strong", "", say("kit.key.title")), say("kit.key.covered"));
  page.classList.add("covered");
  page.prepend(make("div", "cover", words, button));
}
