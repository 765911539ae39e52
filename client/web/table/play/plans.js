/** @import { Plan } from "../../room/plans.js" */
/** @import { Room } from "../../room/room.js" */
import { CHOICES } from "../../../../protocol/generated/choices.js";
import { find, make, onClick, setAvailable, setText } from "../../browser/dom.js";
import { Copy } from "../../room/copy.js";
import { planSentence } from "../../room/narration.js";
import { obstacle } from "../../room/offers.js";
import { plansIn, sharedLength } from "../../room/plans.js";
import { nameTag } from "../../room/seats.js";
import { say } from "../../words/say.js";
import { ignoreHeldEnter, trembleGuard } from "../double-taps.js";
import { report, tell, warn } from "../status/messages.js";
import { mayTry, openCopy, showCopy, watchPlan } from "./copy.js";
import { dropsLatePress, isTurnNew } from "./late-presses.js";
import { onShortcut } from "./shortcuts.js";

/** @param {Room} room @param {string} player */
const planBy = (room, player) => plansIn(room.state).find((plan) => plan.player === player);

/** Whether a plan on offer has all of this line. @param {Plan | undefined} plan @param {number[]} line */
const covers = (plan, line) => plan !== undefined && sharedLength(line, plan.tiles) === line.length;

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

  /** Each press goes on to the next plan, unless it picks one. @param {string} [picked] */
  function watch(picked) {
    const all = plansIn(room.state);
    // One that is only the start of a longer plan shows nothing new.
    const plans = all.filter(
      ({ tiles }) => !all.some((other) => other.tiles.length > tiles.length && covers(other, tiles)),
    );
    const watched = plans.findIndex(({ player }) => player === openCopy(room)?.author);
    const wanted = picked ? planBy(room, picked) : undefined;
    const candidates = [...plans.filter(({ player }) => player === picked), ...plans];
    const plan = wanted
      ? candidates.find((each) => covers(each, wanted.tiles))
      : plans[(watched + 1) % plans.length];
    if (!mayTry(room)) return;
    if (!plan) return tell(say("answer.noPlans"));
    watchPlan(room, plan);
    tell(say("try.onCopy", { answer: planSentence(room, plan) }));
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

  onClick("#plans", ({ target }) =>
    watch(target instanceof Element ? (target.closest(".plan")?.getAttribute("data-player") ?? "") : ""),
  );
  onClick("#play-move", () => follow(1));
  onClick("#play-turn", () => follow(Infinity));
  onClick("#offer", offer);
  onClick("#withdraw", withdraw);
  ignoreHeldEnter(room, find("#play-move"));
  onShortcut("w", () => watch());
  onShortcut("f", ({ shiftKey }) => follow(shiftKey ? Infinity : 1));
  onShortcut("o", offer);
  onShortcut("x", withdraw);

  function drawStrip() {
    const plans = plansIn(room.state);
    const open = openCopy(room);
    strip.hidden = plans.length === 0 || !mayTry(room) || Boolean(open?.wayBack);
    // With no plan yet, Try has the room to say what it is for.
    const isRoomy = plans.length === 0 && room.hasCompany;
    find("#try").classList.toggle("roomy", isRoomy);
    setText("#try", say(isRoomy ? "try.open" : "try.short"));
    setText("#plan-tip", open || plans.length > 1 ? "" : say(room.hasMove ? "plan.tipInTurn" : "plan.tip"));
    // Rows that are made again lose a press that is under way.
    const { names, players } = room.state;
    const content = JSON.stringify([plans, open?.author, names, players]);
    if (content === drawn) return;
    drawn = content;
    strip.dataset.count = String(plans.length);
    find("#plan-rows").replaceChildren(
      ...plans.map((plan) => planRow(room, plan, plan.player === open?.author)),
    );
    strip.setAttribute("aria-description", plans.map((plan) => planSentence(room, plan)).join(" "));
  }

  function drawButtons() {
    const open = openCopy(room);
    const line = open?.line ?? [];
    const own = planBy(room, room.you);
    const isOwnPlan = own?.tiles.length === line.length && covers(own, line);
    const moves = Math.min(line.length, room.state.turn?.left ?? Infinity);
    find("#offer").hidden = !open || !room.can("suggest") || !room.hasCompany || isOwnPlan;
    find("#withdraw").hidden = !own || !mayTry(room) || (open ? !isOwnPlan : room.hasMove);
    setAvailable(find("#offer"), line.length > 0);
    find("#offer").classList.toggle("primary", !room.hasMove);
    find("#play-turn").hidden = !open || !room.hasMove;
    find("#play-move").hidden = !open || !room.hasMove || moves < 2;
    if (!open) return;
    setText("#play-move", say("plan.play", { moves: 1 }));
    setText("#play-turn", say("plan.play", { moves }));
    for (const button of ["#play-move", "#play-turn"]) setAvailable(find(button), moves > 0 && !isTurnNew());
  }

  room.watch(drawStrip);
  room.watch(drawButtons);
}

/** @param {Room} room @param {Plan} plan @param {boolean} isWatched */
function planRow(room, { player, tiles, agreed, solves }, isWatched) {
  const steps = tiles.map((tile, index) =>
    make("span", index < agreed ? "step agreed" : "step", String(tile)),
  );
  const row = make(
    "span",
    isWatched ? "plan watched" : "plan",
    ...nameTag(room, player),
    make("span", "steps", ...steps),
  );
  if (solves) row.append(make("span", "solves icon-flag"));
  row.dataset.player = player;
  return row;
}
