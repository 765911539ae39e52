/** The fields that are a room's own, rather than a round's. */
import { CHOICES } from "../../../protocol/generated/choices.js";
import { makeInput, makeSelect } from "../browser/dom.js";
import { say } from "../words/say.js";

export const makeTitleInput = () =>
  makeInput({ maxLength: CHOICES.titleCharacters, dir: "auto", autocomplete: "off" });

/** @param {HTMLInputElement} input */
export const titleIn = (input) => input.value.trim() || null;

/** @param {boolean} inWorkshop Where tables of one make a race. @param {number} [chosen] */
export function makeSeatsSelect(inWorkshop, chosen = CHOICES.seats) {
  const counts = Array.from({ length: CHOICES.seats }, (_, index) => index + 1);
  const texts = counts.map((seats) => [
    seats,
    inWorkshop ? say("settings.tablesOf", { seats }) : String(seats),
  ]);
  return Object.assign(makeSelect("seats", Object.fromEntries(texts)), { value: String(chosen) });
}
