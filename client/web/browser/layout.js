// Tells the style sheets what container queries and :has() would, which came after our oldest browsers.
// The build puts this ahead of every page's script.

/** Each gets --space-width, --space-height and `data-space`. None may take its size from what it holds. */
const SPACES = ".board-space, .room-code, #directions, #show .table-view, #show #racers li";

/** The root's `data-shows` lists the names whose selector matches something. */
const SIGHTS = Object.entries({
  "table-number": ".table-number:not([hidden])",
  "way-to-workshop": "#to-workshop:not([hidden])",
  "result-card": "#arena > #result:not([hidden], .aside)",
  "long-message": "#table:not([data-walking]) #message.long",
  "many-seats": "#seat-strip > :nth-child(3)",
  "many-layouts": ".layouts > :nth-child(3)",
  working: "#working:not([hidden])",
  reconnecting: "#reconnecting:not([hidden])",
  people: "#show .exhibit li",
  "board-and-players": "#puzzle:not([hidden]) + #players",
  tables: "#show .exhibit > ol:not([hidden])",
});

const root = document.documentElement;

const measurer = new ResizeObserver((entries) => {
  const rem = Number.parseFloat(getComputedStyle(root).fontSize);
  for (const { target, contentRect } of entries) {
    const { width, height } = contentRect;
    // What is hidden keeps its measures, and so comes back at its size.
    if (!(target instanceof HTMLElement) || !width) continue;
    target.style.setProperty("--space-width", `${width}px`);
    target.style.setProperty("--space-height", `${height}px`);
    const stature = height < 20 * rem ? "low" : height < 30 * rem ? "middling" : "tall";
    const isCramped = Math.min(width, height) <= 20 * rem;
    target.dataset.space = [stature, isCramped ? "cramped" : "", width > height ? "wide" : ""].join(" ");
  }
});

const measured = new WeakSet();

function survey() {
  for (const space of document.querySelectorAll(SPACES)) {
    if (!measured.has(space)) measurer.observe(space);
    measured.add(space);
  }
  const shows = SIGHTS.flatMap(([name, selector]) => (document.querySelector(selector) ? name : [])).join(
    " ",
  );
  if (root.dataset.shows !== shows) root.dataset.shows = shows;
}

new MutationObserver(survey).observe(document.body, {
  subtree: true,
  childList: true,
  attributeFilter: ["hidden", "class", "data-walking"],
});
survey();
