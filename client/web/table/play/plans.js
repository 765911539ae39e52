/** @import { Plan } from "../../room/plans.js" */
/** @import { Room } from "../../room/room.js" */
import { CHOICES } from "../../../../protocol/generated/choices.js";
import { announce } from "../../browser/announcer.js";
import { find, make, onClick, setAvailable, setText } from "../../browser/dom.js";
import { Copy } from "../../room/copy.js";
import { planSentence } from "../../room/narration.js";
import { obstacle } from "../../room/offers.js";
import { covers, distinctPlans, plansIn } from "../../room/plans.js";
import { avatarOf, nameTag } from "../../room/seats.js";
import { prose, say } from "../../words/say.js";
import { ignoreHeldEnter, trembleGuard } from "../double-taps.js";
import { report, tell, tellAfterNews, warn } from "../status/messages.js";
import { mayTry, openCopy, shelve, showCopy, watchPlan } from "./copy.js";
import { dropsLatePress, isTurnNew } from "./late-presses.js";
import { onShortcut } from "./shortcuts.js";

/** @param {Room} room @param {string} player */
const planBy = (room, player) => plansIn(room.state).find((plan) => plan.player === player);

/**
 * Offers a line of single moves. If a move overtakes it, what is left is offered, for as long as it fits.
 * @param {Room} room
 * @param {number[]} tiles
 */
export async function offerPlan(room, tiles) {
  const offered = new Copy(room.state.board ?? [], { player: "", tiles });
  const { round } = room.state;
  offered.step = tiles.length;
  for (;;) {
    const { version } = room.state;
    const refusal = await room.play("suggest", { tiles: offered.line.slice(0, CHOICES.movesInPlan) });
    // One that waited out a lost connection is dropped with no refusal.
    const isLost = refusal ? refusal.code === "stale" : !planBy(room, room.you);
    const isOvertaken = isLost && version !== room.state.version && round === room.state.round;
    if (!isOvertaken && !refusal && tiles.length > CHOICES.movesInPlan)
      return tell(say("plan.cut", { moves: CHOICES.movesInPlan }), "notice");
    if (!isOvertaken || !room.state.board) return refusal && warn(refusal.message);
    if (!offered.rebase(room.state.board)) break;
    if (offered.line.length === 0) return tell(say("plan.alreadyPlayed"));
  }
  if (!openCopy(room)) showCopy(room, offered);
  warn(say("plan.overtaken"));
}

/** The plans on offer, and what can be done with one: watch, follow, offer and withdraw. @param {Room} room */
export function mountPlans(room) {
  const strip = find("#plans");
  const trembled = trembleGuard(room);
  let drawn = "";
  /** This member's plan, as of the last update. @type {{round: number, copy: Copy} | null} */
  let standing = null;

  /** Each press goes on to the next plan: a row is too low for a finger to pick. */
  function watch() {
    const plans = distinctPlans(room.state);
    const watched = plans.findIndex(({ player }) => player === openCopy(room)?.author);
    const plan = plans[(watched + 1) % plans.length];
    if (!mayTry(room)) return;
    if (!plan) return tell(say("answer.noPlans"));
    watchPlan(room, plan);
    tell("");
    announce(say("try.onCopy", { answer: planSentence(room, plan) }));
    if (plans.length > 1) tell(say("plan.tapForNext"));
  }

  /** Makes real moves: the copy's line, or else the first plan's. @param {number} most */
  function follow(most) {
    if (!mayTry(room) || trembled("follow")) return;
    const open = openCopy(room);
    const line = open?.line ?? plansIn(room.state)[0]?.tiles ?? [];
    if (!room.hasMove || !room.certain) return warn(obstacle(room) || say("slide.waitForTurn"));
    if (line.length === 0) return warn(say(open ? "try.atStart" : "answer.noPlans"));
    if (dropsLatePress({ onButton: Boolean(open) })) return;
    for (const tile of line.slice(0, Math.min(most, room.state.turn?.left ?? most))) {
      if (!obstacle(room)) report(room.play("slide", { tile }));
    }
    // What nobody else has seen yet stays, to be offered.
    const isShared = plansIn(room.state).some((plan) => covers(plan, open?.line ?? []));
    if (open && (open.line.length === 0 || (isShared && !room.hasMove))) showCopy(room, null);
  }

  function offer() {
    const open = openCopy(room);
    if (!open || !room.can("suggest")) return;
    if (open.line.length === 0) return warn(say("try.atStart"));
    // At once, since a board that changed when the answer came could take a tap meant for the copy.
    showCopy(room, null);
    offerPlan(room, open.line);
  }

  async function withdraw() {
    if (!planBy(room, room.you)) return;
    const refusal = await room.send("suggest", { tiles: [] });
    if (refusal) warn(refusal.message);
    else tell(say("plan.withdrawn"));
  }

  onClick("#plans", watch);
  onClick("#play-move", () => follow(1));
  onClick("#play-turn", () => follow(Infinity));
  onClick("#offer", offer);
  onClick("#withdraw", withdraw);
  ignoreHeldEnter(room, find("#play-move"));
  onShortcut("w", watch);
  onShortcut("f", ({ shiftKey }) => follow(shiftKey ? Infinity : 1));
  onShortcut("o", offer);
  onShortcut("x", withdraw);

  function drawStrip() {
    const plans = distinctPlans(room.state);
    const open = openCopy(room);
    strip.hidden = plans.length === 0 || !mayTry(room) || Boolean(open?.wayBack);
    // With no plan yet, Try has the room to say what it is for.
    const isRoomy = plans.length === 0 && room.hasCompany;
    find("#try").classList.toggle("roomy", isRoomy);
    setText("#try", say(isRoomy ? "try.open" : "try.short"));
    setText("#plan-tip", open || plans.length > 1 ? "" : say(room.hasMove ? "plan.tipInTurn" : "plan.tip"));
    // Rows that are made again lose a press that is under way.
    const { names, players } = room.state;
    const content = JSON.stringify([room.state.suggestions, plans, open?.author, names, players]);
    if (content === drawn) return;
    drawn = content;
    strip.dataset.count = String(plans.length);
    find("#plan-rows").replaceChildren(
      ...plans.map((plan) => planRow(room, plan, plan.player === open?.author)),
    );
    const sentences = plansIn(room.state).map((plan) => planSentence(room, plan));
    strip.setAttribute("aria-description", prose(...sentences));
  }

  /** The copy's buttons keep their places as the turn comes and goes, so Play never lands where Offer was. */
  function drawButtons() {
    const open = openCopy(room);
    const line = open?.line ?? [];
    const own = planBy(room, room.you);
    const isOwnPlan = own?.tiles.length === line.length && covers(own, line);
    const mayOffer = room.can("suggest") && room.hasCompany && !open?.author;
    const moves = room.hasMove ? Math.min(line.length, room.state.turn?.left ?? Infinity) : 0;
    const plays = Boolean(open) && (room.plays || room.hasMove);
    find("#offer").hidden = !open || !mayOffer;
    find("#withdraw").hidden = !own || !mayTry(room) || Boolean(open) || room.hasMove;
    setAvailable(find("#offer"), line.length > 0 && !isOwnPlan);
    find("#offer").classList.toggle("primary", !room.hasMove);
    find("#play-move").hidden = !plays || mayOffer;
    find("#play-turn").hidden = !plays;
    find("#play-turn").classList.toggle("primary", room.hasMove);
    if (!open) return;
    setText("#play-move", say("plan.playNext"));
    setText("#play-turn", room.hasMove ? say("plan.play", { moves }) : say("plan.playLater"));
    for (const button of ["#play-move", "#play-turn"]) setAvailable(find(button), moves > 0 && !isTurnNew());
  }

  /** One slip must not cost anyone their thinking: a plan that the board leaves waits on its author's copy. */
  function keepEndedPlan() {
    const { board, round, phase } = room.confirmed;
    const ended = standing?.round === round && phase === "playing" ? standing.copy : null;
    const plan = room.confirmed.suggestions.find(({ player }) => player === room.you);
    const tiles = plan && plan.tiles.length > 1 ? plan.tiles : null;
    standing = tiles && board && { round, copy: new Copy(board, { player: "", tiles }) };
    if (standing) standing.copy.step = standing.copy.line.length;
    if (plan || !ended || !board || `${board}` === `${ended.base}` || ended.rebase(board)) return;
    if (ended.line.length === 0 || openCopy(room)) return;
    shelve(ended);
    tellAfterNews(say("plan.left"));
  }

  room.watch(keepEndedPlan);
  room.watch(drawStrip);
  room.watch(drawButtons);
}

/** @param {Room} room @param {Plan & {authors: string[]}} plan @param {boolean} isWatched */
function planRow(room, { player, authors, tiles, agreed, solves }, isWatched) {
  const steps = tiles.map((tile, index) =>
    make("span", index < agreed ? "step agreed" : "step", String(tile)),
  );
  const row = make(
    "span",
    isWatched ? "plan watched" : "plan",
    ...(authors.length > 1 ? authors.map((id) => avatarOf(room, id)) : nameTag(room, player)),
    make("span", "steps", ...steps),
  );
  if (solves) row.append(make("span", "solves icon-flag"));
  return row;
}
