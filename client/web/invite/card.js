import { roomAddress } from "../browser/address.js";
import { fetchRoom, qrAddress } from "../browser/api.js";
import { make } from "../browser/dom.js";
import { say, sayNodes } from "../words/say.js";
import { LinkField, makeQr } from "./link-field.js";

/** A room's QR, code and link. */
export class InviteCard {
  #qr = makeQr(say("invite.qr"));
  #kind = make("span", "eyebrow");
  #code = make("strong", "code");
  #link = new LinkField(say("invite.link"));
  #localOnly = make(
    "p",
    "caution local-only",
    ...sayNodes("invite.localOnly", { flag: "--address 0.0.0.0", tunnelFlag: "--public-url" }),
  );
  element = make(
    "div",
    "invite",
    this.#qr,
    make("p", "room-code", this.#kind, " ", this.#code),
    this.#link.element,
    this.#localOnly,
  );

  constructor({ watchOnly = false } = {}) {
    this.#kind.textContent = say(watchOnly ? "invite.watchCode" : "invite.roomCode");
    this.#localOnly.hidden = true;
  }

  /** Fills in the best link known, so call it just before the card is shown. @param {string} code */
  async fill(code) {
    this.#link.clearOutcome();
    if (this.#code.textContent !== code) this.#link.fill(roomAddress(code));
    this.#code.textContent = code;
    const { value: summary } = await fetchRoom(code);
    if (this.#code.textContent !== code) return;
    const link = summary?.invitation ?? roomAddress(code);
    this.#link.fill(link);
    this.#qr.src = qrAddress(code, link);
    this.#localOnly.hidden = !summary?.localOnly;
    this.element.classList.toggle("unreachable", summary?.localOnly === true);
    if (summary?.workshop && !summary.watchOnly)
      this.#kind.textContent = summary.workshop.table ? say("invite.tableCode") : say("invite.workshopCode");
  }
}
