import { find, onSubmit, showScreen } from "../browser/dom.js";
import { rememberHostToken } from "../browser/storage.js";
import { createWorkshop } from "../model/api.js";
import { SEATS } from "../model/room.js";
import { remark } from "../widgets/announcer.js";
import { roundFields } from "./dealing.js";

/** The form that makes a workshop. @param {(code: string, hostToken: string) => void} enter */
export function showSetup(enter) {
  const form = find("#setup form", HTMLFormElement);
  const people = find("#people", HTMLInputElement);
  const tables = find("#table-count", HTMLInputElement);
  const round = roundFields({});
  find("#first-round").replaceWith(round.element);

  people.oninput = () => {
    if (people.validity.valid) tables.valueAsNumber = Math.ceil(people.valueAsNumber / SEATS);
  };
  tables.oninput = () => {
    if (tables.validity.valid) people.valueAsNumber = tables.valueAsNumber * SEATS;
  };

  onSubmit(form, async () => {
    const { value, refusal } = await createWorkshop({ ...round.read(), tables: tables.valueAsNumber });
    if (refusal) return remark(find(":scope > .problem", HTMLElement, form), refusal.message);
    rememberHostToken(value.code, value.hostToken);
    enter(value.code, value.hostToken);
  });

  showScreen("setup");
  people.select();
}
