/** @import { Outline, Refusal, ReviewProgress } from "../types.js" */
import { codeInAddress, resolve, roomAddress } from "../browser/address.js";
import { announce } from "../browser/announcer.js";
import { fetchRoom } from "../browser/api.js";
import { find, make, onClick, setText, showScreen } from "../browser/dom.js";
import { recallHostToken, recallTokens } from "../browser/storage.js";
import { fetchPicture } from "../picture/pictures.js";
import { showPicture } from "../picture/showing.js";
import { isolated } from "../words/names.js";
import { prose, say } from "../words/say.js";
import { fetchReview, noteWorkshop, reviewAddress } from "./fetching.js";
import { showReview } from "./screen.js";
import { milestoneText, storyOf } from "./story.js";

/** @type {Record<string, {title: string, text?: string} | undefined>} */
const REFUSALS = {
  no_such_room: {
    title: say("invitation.unknown"),
    text: say("review.refused.missingText"),
  },
  not_found: { title: say("review.refused.tooSoon") },
  bad_request: { title: say("review.refused.noRound") },
  bad_token: {
    title: say("review.refused.privateTitle"),
    text: say("review.refused.privateText"),
  },
};

const code = codeInAddress("review") ?? "";
const round = new URLSearchParams(location.search).get("round");
let quartersSpoken = 0;

/** The round's story and milestones need no measuring, so they come first. @param {Outline} outline */
function showOutline(outline) {
  const story = prose(...storyOf(outline));
  const nameOf = (/** @type {string} */ id) => isolated(outline.names[id] ?? say("review.host"));
  const milestones = outline.milestones.map((milestone) => milestoneText(milestone, nameOf));
  find("#outline").append(make("strong", "", story), ...milestones.map((text) => make("p", "", text)));
  announce(story);
}

/** @param {ReviewProgress} progress */
function showProgress({ done, total, outline }) {
  if (outline && !find("#outline").hasChildNodes()) showOutline(outline);
  const text = say("review.waiting.progress", { done, total });
  Object.assign(find("#progress"), { max: total, value: done });
  setText("#progress-text", text);
  const quarters = Math.floor((4 * done) / total);
  if (quarters > quartersSpoken) announce(text);
  quartersSpoken = quarters;
}

/** @param {Refusal} refusal */
function showRefusal(refusal) {
  const known = REFUSALS[refusal.code];
  const roomIsGone = refusal.code === "no_such_room";
  const mayHaveAnother = round !== null && ["not_found", "bad_request"].includes(refusal.code);
  const text = known?.text ?? refusal.message;
  setText("#refused-title", known?.title ?? say("review.refused.title"));
  setText("#refused-text", text);
  find("#retry").hidden = Boolean(known) && refusal.code !== "not_found";
  find("#to-room").hidden = roomIsGone;
  find("#to-home").hidden = !roomIsGone;
  Object.assign(find("#to-latest"), { href: reviewAddress(code, null), hidden: !mayHaveAnother });
  showScreen("refused");
  find("#refused-title").focus();
  announce(text);
}

async function load() {
  quartersSpoken = 0;
  showScreen("waiting");
  const { value: room, refusal: missing } = await fetchRoom(code, recallTokens(code)[0]);
  if (missing?.code === "no_such_room") return showRefusal(missing);
  const picture = room?.settings.picture;
  const [token] = [...recallTokens(room?.workshop?.code ?? ""), ...recallTokens(code)];
  if (picture) fetchPicture(picture, code, token).then(showPicture);
  if (room?.workshop) {
    noteWorkshop(code, room.workshop.code);
    if (recallHostToken(room.workshop.code) && !recallTokens(code).length) {
      find("#to-room", HTMLAnchorElement).href = resolve(`results/${room.workshop.code}`);
      setText("#to-room", say("results.title"));
    }
  }
  const { value, refusal } = await fetchReview(code, round, showProgress);
  if (value) showReview(value, room?.players ?? []);
  else showRefusal(refusal);
}

Object.assign(find("#to-room"), { href: roomAddress(code), hidden: false });
onClick("#retry", load);
load();
