import { find, make, makeButton } from "../browser/dom.js";

const preview = find("#preview");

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
  const button = makeButton("button icon-eye", "Show the key", () => {
    const covered = page.classList.toggle("covered");
    button.textContent = covered ? "Show the key" : "Hide the key";
  });
  const words = make(
    "p",
    "",
    make("strong", "", "Host key"),
    "It prints on a sheet of its own, and is hidden here so as not to spoil the puzzle.",
  );
  page.classList.add("covered");
  page.prepend(make("div", "cover", words, button));
}
