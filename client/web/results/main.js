/** @import { Refusal } from "../types.js" */
import { codeInAddress, resolve, takeFragment } from "../browser/address.js";
import { announce } from "../browser/announcer.js";
import { fetchRoom, request } from "../browser/api.js";
import { find, onClick, setText, showScreen } from "../browser/dom.js";
import { recallHostedRoom, recallHostToken, rememberHostToken } from "../browser/storage.js";
import { askToBringIn } from "../rooms/bringing.js";
import { checkRoom } from "../rooms/checking.js";
import { say } from "../words/say.js";
import { showResults } from "./screen.js";

const code = codeInAddress("results") ?? "";
let linked = takeFragment().host;
/** What is on the screen, so that a refresh with no news leaves the focus alone. */
let shown = "";

/** @param {Refusal} refusal */
function showRefusal({ code: reason, message }) {
  const [isPrivate, isGone] = [reason === "bad_token", reason === "no_such_room"];
  // Results that are on the screen are still worth having when the server cannot be reached.
  if (shown && !isPrivate && !isGone) return setText("#problem", message);
  shown = "";
  const text = isGone ? say("results.goneText", { code }) : message;
  setText("#refused-title", say(isPrivate ? "results.private" : isGone ? "results.gone" : "results.failed"));
  setText("#refused-text", text);
  find("#bring").hidden = !isPrivate;
  find("#retry").hidden = isPrivate || isGone;
  showScreen("refused");
  find("#refused-title").focus();
  announce(text);
}

async function load() {
  const hosted = recallHostedRoom(code);
  if (hosted?.trouble === "gone") return showRefusal({ code: "no_such_room", message: "" });
  const tokens = [recallHostToken(code), hosted?.hostToken, ...(hosted?.spareTokens ?? []), linked];
  const [first, ...spareTokens] = new Set(tokens.filter((token) => token !== undefined));
  const { value: summary, refusal } = await (first
    ? checkRoom({ code, hostToken: first, spareTokens })
    : fetchRoom(code));
  if (refusal && refusal.code !== "bad_token") return showRefusal(refusal);
  const { workshop } = summary ?? {};
  if (workshop?.table) return location.replace(resolve(`results/${workshop.code}`));
  if (!summary?.hosting) {
    const message = say(first ? "results.wrongLink" : "results.privateText");
    return showRefusal({ code: "bad_token", message });
  }
  // A solo game is not listed, so nothing has kept its token.
  if (linked && !recallHostToken(code)) rememberHostToken(code, linked);
  linked = undefined;

  const token = recallHostToken(code) ?? "";
  const results = await request(`api/rooms/${code}/people.json`, { token });
  if (results.refusal) return showRefusal(results.refusal);
  setText("#problem", "");
  const news = JSON.stringify([summary.settings.title, results.value]);
  if (news !== shown) showResults(summary, results.value.people, token);
  shown = news;
}

onClick("#print", () => print());
onClick("#retry", load);
onClick("#bring", async () => (await askToBringIn()) && load());
addEventListener("hashchange", () => location.reload());
// A host goes to and fro between this and the class.
document.addEventListener("visibilitychange", () => !document.hidden && shown && load());
showScreen("waiting");
load();
