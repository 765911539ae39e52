import { codeInAddress, roomAddress } from "../browser/address.js";
import { fetchRoom } from "../browser/api.js";
import { find, onClick } from "../browser/dom.js";
import { recallTokens } from "../browser/storage.js";
import { fetchReview } from "./fetching.js";
import { showProgress, showRefusal, showWaiting } from "./notices.js";
import { showReview } from "./screen.js";

const code = codeInAddress("review") ?? "";
const round = new URLSearchParams(location.search).get("round");

async function load() {
  showWaiting();
  const room = fetchRoom(code, recallTokens(code)[0]);
  const { value, refusal } = await fetchReview(code, round, showProgress);
  if (value) showReview(value, (await room).value?.players ?? []);
  else showRefusal(refusal, code, round);
}

Object.assign(find("#to-room"), { href: roomAddress(code), hidden: false });
onClick("#retry", load);
load();
