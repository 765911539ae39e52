/** @import { Workshop } from "../console.js" */
/** @import { Table } from "../tables/overview.js" */
import { resolve } from "../../browser/address.js";
import { fetchInvitation, qrAddress } from "../../browser/api.js";
import { find, make, onClick, showScreen } from "../../browser/dom.js";
import { makeDialog, openDialog } from "../../dialogs/dialogs.js";
import { InviteCard } from "../../invite/card.js";
import { say, sayNodes } from "../../words/say.js";
import { typedAddress } from "../words.js";

/** The one invitation: on the page in the lobby, in a dialog at any time, and on the projector. @param {Workshop} workshop */
export function mountInvite({ room }) {
  const place = find("#invitation-card");
  const lobbyCard = new InviteCard();
  place.append(lobbyCard.element);
  lobbyCard.fill(room.code);
  find("#projector", HTMLAnchorElement).href = resolve(`p/${room.code}`);

  onClick("#invite", () => {
    const card = new InviteCard();
    card.fill(room.code);
    openDialog(makeDialog(say("workshop.stage.invite"), card.element));
  });

  room.watch(() => {
    place.hidden = room.state.phase !== "lobby";
  });
}

/** Each table's own code, to print and put on it. @param {Workshop} workshop */
export function mountTableCards({ room, overview }) {
  onClick("#open-cards", async () => {
    const invitation = await fetchInvitation(room.code);
    find("#cards").replaceChildren(...overview.all.map((table) => tableCard(table, invitation)));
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

/** @param {Table} table @param {string} invitation The workshop's. */
function tableCard({ table, code = "" }, invitation) {
  const qr = make("img", "");
  qr.src = qrAddress(code, new URL(code, invitation).href);
  qr.alt = say("workshop.cards.qr", { table });
  const directions = sayNodes("workshop.cards.directions", {
    address: make("b", "", typedAddress(invitation)),
    code: make("strong", "code", code),
  });
  return make("li", "", make("h2", "", say("table.number", { table })), qr, make("p", "", ...directions));
}
