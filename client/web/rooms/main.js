import { remark } from "../browser/announcer.js";
import { find, onClick, setText } from "../browser/dom.js";
import { recallSeries, rememberHosted } from "../browser/storage.js";
import { ignoreStrayTaps } from "../browser/stray-taps.js";
import { say } from "../words/say.js";
import { askToBringIn, bringIn } from "./bringing.js";
import { RoomCard } from "./card.js";
import { newestFirst, refreshRooms } from "./refreshing.js";
import { showSaving } from "./saving.js";

/** Flicking between tabs should not ask again each time. */
const FRESH_MS = 10_000;

/** @type {Map<string, RoomCard>} */
const cards = new Map();
let refreshing = Promise.resolve();
let refreshedAt = 0;

function draw() {
  const all = newestFirst();
  const rooms = all.filter(({ kind }) => kind);
  const list = find("#room-list");
  for (const [code, card] of cards) {
    if (rooms.some((room) => room.code === code)) continue;
    card.element.remove();
    cards.delete(code);
  }
  for (const [place, room] of rooms.entries()) {
    const card = cards.get(room.code) ?? new RoomCard(room, draw, tellOfRemoval);
    cards.set(room.code, card);
    card.show(room);
    if (list.children[place] !== card.element) list.insertBefore(card.element, list.children[place] ?? null);
  }
  const unsorted = all.length - rooms.length;
  setText("#unsorted", unsorted ? say("myRooms.unsorted", { count: unsorted }) : "");
  find("#empty").hidden = all.length > 0;

  const living = rooms.filter(({ trouble }) => trouble !== "gone" && trouble !== "refused");
  const unsaved = living.filter(({ isSaved }) => !isSaved).length;
  const standing =
    unsaved === living.length ? say("myRooms.neverSaved") : say("myRooms.unsaved", { unsaved });
  setText("#saved", living.length ? standing : "");
  find("#keeping").classList.toggle("due", unsaved > 0);
  find("#save").classList.toggle("primary", unsaved > 0);
  find("#save").hidden = living.length + recallSeries().length === 0;
}

/** @param {string} news */
function tellOfRemoval(news) {
  remark(find("#news"), news);
  find("h1").focus({ preventScroll: true });
}

/** One pass at a time, so that no room is asked about twice at once. */
function refresh() {
  refreshedAt = Date.now();
  draw();
  refreshing = refreshing.then(async () => {
    find("#room-list").setAttribute("aria-busy", "true");
    const { refusal, left } = await refreshRooms(draw);
    find("#room-list").removeAttribute("aria-busy");
    const trouble = refusal?.code === "unreachable" ? say("myRooms.offline") : refusal?.message;
    find("#trouble").hidden = !trouble && !left;
    remark(find("#trouble p"), trouble ?? (left ? say("myRooms.left", { left }) : ""));
    setText("#retry", left ? say("myRooms.goOn") : say("invitation.tryAgain"));
  });
}

/** Takes a private link out of the address bar, where a shared screen would show it, and adds its rooms. */
async function arrive() {
  const { href, hash } = location;
  if (hash) history.replaceState(null, "", href.split("#")[0]);
  draw();
  if (hash) {
    const { value, refusal } = await bringIn(href);
    remark(find(refusal ? "#link-problem" : "#news"), value ?? refusal.message);
    setText(refusal ? "#news" : "#link-problem", "");
  }
  refresh();
}

ignoreStrayTaps();
find("#unstored").hidden = rememberHosted();
onClick("#save", () => showSaving().then(draw));
onClick("#retry", refresh);
onClick("#bring", async () => {
  const news = await askToBringIn();
  if (!news) return;
  setText("#link-problem", "");
  remark(find("#news"), news);
  refresh();
});
addEventListener("hashchange", arrive);
addEventListener("online", refresh);
addEventListener("storage", draw);
document.addEventListener("visibilitychange", () => {
  if (document.hidden) return;
  if (Date.now() - refreshedAt > FRESH_MS) refresh();
  else draw();
});
arrive();
