/** @import { Seat, Settings } from "../model/types.js" */
/** @import { Arrival } from "./entry.js" */
import { codeInText, tokensInLink } from "../browser/address.js";
import { find, onClick, onSubmit, showScreen } from "../browser/dom.js";
import { recallName, rememberPuzzle, rememberSeat } from "../browser/storage.js";
import { createRoom, fetchRoom } from "../model/api.js";
import { remark } from "../widgets/announcer.js";
import { offerWayBack } from "../widgets/way-back.js";
import { roomForm, tabletForm } from "./new-room.js";
import { mountPractice } from "./practice.js";

/** @param {(code: string, arrival: Arrival) => void} visit */
export function showHome(visit) {
  const problem = find("#home-problem");

  /** @param {Partial<Settings>} settings @param {Seat} seat @param {string[]} [guests] */
  async function host(settings, seat, guests) {
    const { value, refusal } = await createRoom(settings);
    if (refusal) return refusal;
    rememberSeat(value.code, { ...seat, hostToken: value.hostToken });
    rememberPuzzle(value, settings.puzzle ?? "shuffle");
    visit(value.code, { guests });
    return null;
  }

  onSubmit(find("#play-alone", HTMLFormElement), async () => {
    const refusal = await host({ startOn: "firstMove" }, { role: "player", name: recallName() || "Player" });
    if (refusal) remark(problem, refusal.message);
  });
  onClick("#start-room", roomForm(host));
  onClick("#share-tablet", tabletForm(host));

  onSubmit(find("#join-by-code", HTMLFormElement), async () => {
    const text = find("#code", HTMLInputElement).value;
    const code = codeInText(text);
    if (!code) return remark(problem, "A room code is six letters and digits. A link works too.");
    const { refusal } = await fetchRoom(code);
    if (!refusal) return visit(code, { link: tokensInLink(text) });
    const unknown = refusal.code === "no_such_room";
    remark(problem, unknown ? `No room has the code ${code}. Check it with your host.` : refusal.message);
  });

  mountPractice();
  offerWayBack(["workshop", "room"]);
  showScreen("home");
}
