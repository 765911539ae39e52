/** @import { Seat, Settings } from "../model/types.js" */
import { codeInText } from "../browser/address.js";
import { find, makeCheck, makeField, makeInput, onClick, onSubmit, showScreen } from "../browser/dom.js";
import { recallName, rememberPuzzle, rememberSeat } from "../browser/storage.js";
import { createRoom, fetchRoom } from "../model/api.js";
import { remark } from "../widgets/announcer.js";
import { makeForm, openForm } from "../widgets/dialogs.js";
import { keepName, makeNameInput } from "../widgets/name-field.js";
import { SettingsFields } from "../widgets/settings-fields.js";
import { mountPractice } from "./practice.js";

/** @param {(code: string) => void} visit */
export function showHome(visit) {
  const problem = find("#home-problem");
  const hostName = makeNameInput();
  const plays = makeInput({ type: "checkbox", checked: true });
  const fields = new SettingsFields();
  const form = makeForm(
    "Start a room",
    "Open the room",
    makeField("Your name", hostName),
    makeCheck("I’m playing too", plays),
    fields.element,
  );

  /** @param {Partial<Settings>} settings @param {Seat} seat */
  async function host(settings, seat) {
    const { value, refusal } = await createRoom(settings);
    if (refusal) return refusal;
    rememberSeat(value.code, { ...seat, hostToken: value.hostToken });
    rememberPuzzle(value.code, settings.puzzle ?? "shuffle");
    form.close();
    visit(value.code);
    return null;
  }

  onSubmit(find("#play-alone", HTMLFormElement), async () => {
    const refusal = await host({ startOn: "firstMove" }, { role: "player", name: recallName() || "Player" });
    if (refusal) remark(problem, refusal.message);
  });

  onClick("#start-room", () => {
    keepName(hostName);
    openForm(form, () => {
      const name = hostName.value.trim();
      const role = plays.checked ? "player" : "spectator";
      return host(fields.read(), { role, name: name || undefined });
    });
    hostName.focus();
  });

  onSubmit(find("#join-by-code", HTMLFormElement), async () => {
    const code = codeInText(find("#code", HTMLInputElement).value);
    if (!code) return remark(problem, "A room code is six letters and digits. A link works too.");
    const { refusal } = await fetchRoom(code);
    if (!refusal) return visit(code);
    const unknown = refusal.code === "no_such_room";
    remark(problem, unknown ? `No room has the code ${code}. Check it with your host.` : refusal.message);
  });

  mountPractice();
  showScreen("home");
}
