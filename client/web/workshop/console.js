/** @import { Room } from "../room/room.js" */
/** @import { Refusal } from "../types.js" */
import { reloadAfter, roomAddress, sawDeletion, tokensInLink } from "../browser/address.js";
import { remark } from "../browser/announcer.js";
import { fetchRoom } from "../browser/api.js";
import { find, needed, onSubmit, showScreen } from "../browser/dom.js";
import { recallHostToken, rememberGame, rememberHostToken } from "../browser/storage.js";
import { followRoom } from "../room/room.js";
import { say } from "../words/say.js";
import { mountGrowing } from "./host/growing.js";
import { mountInvite, mountTableCards } from "./host/invitations.js";
import { mountOccasion } from "./host/occasion.js";
import { mountSteering } from "./host/steering.js";
import { mountTools } from "./host/tools.js";
import { mountReports } from "./reports.js";
import { mountTableGrid } from "./tables/grid.js";
import { Overview } from "./tables/overview.js";

/** @typedef {{room: Room, overview: Overview, hostToken: string}} Workshop As its host sees it. */

/** Each part owns its own elements. */
const PARTS = [
  mountOccasion,
  mountSteering,
  mountGrowing,
  mountReports,
  mountInvite,
  mountTableGrid,
  mountTools,
  mountTableCards,
];

/** @param {Workshop} workshop */
function showConsole(workshop) {
  rememberGame(workshop.room.code, true);
  showScreen("console");
  for (const mount of PARTS) mount(workshop);
}

/** Joins as host and shows the console, or says what is missing. @param {string} code @param {string} [hostToken] */
export async function enterConsole(code, hostToken) {
  showScreen("waiting");
  if (!hostToken) {
    const { value, refusal } = await fetchRoom(code);
    return value?.watchOnly ? location.replace(roomAddress(code)) : showNoEntry(code, refusal);
  }

  const overview = new Overview();
  // No member's token is kept, so a laptop and a phone, or two tabs, can both be the console.
  followRoom(
    code,
    { role: "spectator", hostToken },
    {
      entered(room) {
        rememberHostToken(code, hostToken);
        if (room.state.workshop?.table === null) showConsole({ room, overview, hostToken });
        else location.replace(roomAddress(code));
      },
      tables: (entries) => overview.apply(entries),
      turnedAway(refusal, room) {
        const kept = recallHostToken(code);
        if (room) reloadAfter(refusal);
        else if (kept && kept !== hostToken) enterConsole(code, kept);
        else showNoEntry(code, refusal);
      },
    },
  );
}

/** @param {string} code @param {Refusal} [refusal] */
function showNoEntry(code, refusal) {
  const missing = refusal?.code === "no_such_room" || refusal?.code === "not_found";
  const form = find("#host-link-form", HTMLFormElement);
  const problem = find(".problem", HTMLElement, form);
  const join = find("#join-instead", HTMLAnchorElement);
  const [title, text] = explanation(code, missing);
  find("#no-entry-title").textContent = title;
  find("#no-entry-text").textContent = text;
  form.hidden = join.hidden = missing;
  join.href = roomAddress(code);

  needed(find("#pasted-link", HTMLInputElement));
  onSubmit(form, () => {
    const token = tokensInLink(find("#pasted-link", HTMLInputElement).value).host;
    if (token) enterConsole(code, token);
    else remark(problem, say("workshop.entry.notALink"));
  });

  showScreen("no-entry");
  const wrongLink = refusal?.code === "bad_token";
  remark(problem, wrongLink ? say("workshop.entry.wrongLink") : (refusal?.message ?? ""));
  find("#no-entry-title").focus();
}

/** @param {string} code @param {boolean} missing */
function explanation(code, missing) {
  if (!missing) return [say("workshop.entry.title"), say("workshop.entry.text", { code })];
  return sawDeletion()
    ? [say("workshop.entry.deletedTitle"), say("workshop.entry.deletedText")]
    : [say("workshop.entry.missingTitle"), say("workshop.entry.missingText", { code })];
}
