import { CHOICES } from "../../../protocol/generated/choices.js";
import { resolve } from "../browser/address.js";
import { remark } from "../browser/announcer.js";
import { post } from "../browser/api.js";
import { find, onSubmit, showScreen } from "../browser/dom.js";
import { rememberHostToken, rememberPuzzle } from "../browser/storage.js";
import { withPassword } from "../entrance/create.js";
import { gamesInProgress } from "../entrance/way-back.js";
import { roundFields } from "./host/dealing.js";

const SPARE_TABLES = 1;

/** The form that makes a workshop. @param {(code: string, hostToken: string) => void} enter */
export function showSetup(enter) {
  const form = find("#setup form", HTMLFormElement);
  const people = find("#people", HTMLInputElement);
  const tables = find("#table-count", HTMLInputElement);
  const round = roundFields({});
  find("#first-round").replaceWith(round.element);
  tables.max = String(CHOICES.tables);
  people.max = String(CHOICES.tables * CHOICES.seats);

  people.oninput = () => {
    const wanted = Math.ceil(people.valueAsNumber / CHOICES.seats) + SPARE_TABLES;
    if (people.validity.valid) tables.valueAsNumber = Math.min(wanted, CHOICES.tables);
  };
  tables.oninput = () => {
    if (tables.validity.valid)
      people.valueAsNumber = Math.max(1, tables.valueAsNumber - SPARE_TABLES) * CHOICES.seats;
  };

  onSubmit(form, async () => {
    const settings = round.read();
    const { value, refusal } = await withPassword((password) =>
      post("api/workshops", { ...settings, tables: tables.valueAsNumber }, password),
    );
    if (refusal) return remark(find(":scope > .problem", HTMLElement, form), refusal.message);
    rememberHostToken(value.code, value.hostToken);
    rememberPuzzle(value, settings.puzzle);
    enter(value.code, value.hostToken);
  });

  offerWayBack();
  showScreen("setup");
  people.select();
}

async function offerWayBack() {
  const workshop = (await gamesInProgress()).find(({ page }) => page === "w");
  if (!workshop) return;
  const link = find("#way-back", HTMLAnchorElement);
  link.href = resolve(`w/${workshop.code}`);
  link.hidden = false;
}
