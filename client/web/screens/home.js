/** @import { Seat, SettingsChange } from "../model/types.js" */
/** @import { Arrival } from "./entry.js" */
import { codeInText, tokensInLink } from "../browser/address.js";
import { find, onClick, onSubmit, showScreen } from "../browser/dom.js";
import { recallUnsentSlides } from "../browser/storage.js";
import { fetchRoom } from "../model/api.js";
import { remark } from "../widgets/announcer.js";
import { foundRoom, foundSoloRoom } from "../widgets/founding.js";
import { offerWayBack, showWayBack } from "../widgets/way-back.js";
import { say } from "../words/say.js";
import { roomForm, tabletForm } from "./new-room.js";
import { mountPractice } from "./practice.js";

/** @param {(code: string, arrival: Arrival) => void} visit */
export function showHome(visit) {
  const problem = find("#home-problem");

  /** @param {SettingsChange} settings @param {Seat} seat @param {string[]} [guests] */
  async function host(settings, seat, guests) {
    const { value, refusal } = await foundRoom(settings, seat);
    if (refusal) return refusal;
    visit(value.code, { guests });
    return null;
  }

  /** @param {SettingsChange} settings @param {string} [greeting] */
  async function playAlone(settings, greeting) {
    const { value, refusal } = await foundSoloRoom(settings);
    if (refusal) remark(problem, refusal.message);
    else visit(value.code, { greeting });
  }

  onSubmit(find("#play-alone", HTMLFormElement), () => playAlone({}));
  onClick("#start-room", roomForm(host));
  onClick("#share-tablet", tabletForm(host));

  onSubmit(find("#join-by-code", HTMLFormElement), async () => {
    const text = find("#code", HTMLInputElement).value;
    const code = codeInText(text);
    if (!code) return remark(problem, say("home.badCode"));
    const { refusal } = await fetchRoom(code);
    if (!refusal) return visit(code, { link: tokensInLink(text) });
    const unknown = refusal.code === "no_such_room";
    remark(problem, unknown ? say("home.unknownCode", { code }) : refusal.message);
  });

  mountPractice();
  offerLastGame();
  showScreen("home");

  const board = new URLSearchParams(location.search).get("board");
  if (!board) return;
  // Otherwise going back would deal it again.
  history.replaceState(null, "", location.pathname);
  playAlone({ puzzle: { board } }, say("home.boardFromLink"));
}

/** Unsent slides come before a room that this browser hosts: nothing else leads back to a solo game. */
async function offerLastGame() {
  for (const { room, slides } of recallUnsentSlides()) {
    if ((await fetchRoom(room)).refusal?.code === "no_such_room") continue;
    showWayBack("room", room);
    return remark(find("#unsent"), say("unsent.notSent", { slides }));
  }
  return offerWayBack(["workshop", "room"]);
}
