import { make, makeButton } from "../browser/dom.js";
import { makeDialog, openDialog } from "./dialogs.js";

/**
 * @typedef {object} MenuItem
 * @property {string} text
 * @property {string} icon
 * @property {string} [note]
 * @property {() => unknown} [act] Runs once the menu has closed.
 * @property {string} [href] Opens in a new tab, so that this one stays connected.
 * @property {boolean} [hidden]
 */

/** @param {string} title @param {...MenuItem[]} groups A line is drawn between them. */
export async function showMenu(title, ...groups) {
  const items = groups.flat();
  const lists = groups
    .map((group) => group.filter(({ hidden }) => !hidden).map((item) => makeItem(item, items.indexOf(item))))
    .filter((rows) => rows.length > 0)
    .map((rows) => make("div", "menu-group", ...rows));
  const dialog = makeDialog(title, make("div", "menu", ...lists));
  dialog.className = "menu-dialog";
  const choice = await openDialog(dialog);
  if (choice) await items[Number(choice)].act?.();
}

/** @param {MenuItem} item @param {number} index */
function makeItem({ text, icon, note, href }, index) {
  const className = `button quiet icon-${icon}`;
  const row = href
    ? Object.assign(make("a", className, text), { href, target: "_blank" })
    : makeButton(className, text);
  row.dataset.close = String(index);
  if (note) row.setAttribute("aria-description", note);
  return row;
}
