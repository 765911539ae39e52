/** @import { Workshop } from "./console.js" */
/** @import { Table } from "./overview.js" */
import { find, make, onClick, showScreen } from "../browser/dom.js";
import { fetchInvitation, qrAddress } from "../model/api.js";
import { siteOf, typedAddress } from "./site.js";

/** Each table's own code, to print and put on it. @param {Workshop} workshop */
export function mountTableCards({ room, overview }) {
  onClick("#open-cards", async () => {
    const site = siteOf(await fetchInvitation(room.code));
    find("#cards").replaceChildren(...overview.all.map((table) => card(table, site)));
    showScreen("table-cards");
    scrollTo(0, 0);
    find("#cards-title").focus();
  });
  onClick("#print-cards", () => print());
  onClick("#close-cards", () => {
    showScreen("console");
    find("#open-cards").focus();
  });
}

/** @param {Table} table @param {string} site */
function card({ table, code = "" }, site) {
  const qr = make("img", "");
  qr.src = qrAddress(code, `${site}/r/${code}`);
  qr.alt = `QR code for table ${table}`;
  const directions = make("p", "", "Scan, or go to ", make("b", "", typedAddress(site)), " and enter");
  return make("li", "", make("h2", "", `Table ${table}`), qr, directions, make("strong", "code", code));
}
