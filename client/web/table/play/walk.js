/** @import { Room } from "../../room/room.js" */
/** @import { Steering, WalkRoute, WalkThrough } from "../../types.js" */

import { announce } from "../../browser/announcer.js";
import { find, labelled, make, makeButton, onClick, setText } from "../../browser/dom.js";
import { askToConfirm, frontDialog } from "../../dialogs/dialogs.js";
import { reviewAddress } from "../../review/fetching.js";
import { LookBack } from "../../room/look-back.js";
import { eventSentence } from "../../room/narration.js";
import { avatarOf } from "../../room/seats.js";
import { movesIn } from "../../session/unsent.js";
import { WalkControls } from "../../walk/controls.js";
import { stepText, walkPicture } from "../../walk/walk.js";
import { prose, say } from "../../words/say.js";
import { report, tell, warn } from "../status/messages.js";
import { shownAdvice } from "./coach.js";
import { hasReview, mountStory } from "./walk-story.js";

/** @type {WalkRoute[]} */
const ROUTES = ["played", "key", "finish"];

/** @type {LookBack | undefined} */
let pagesLookBack;

/** The board and the headline ask for it before it is mounted. @param {Room} room */
function lookBackOf(room) {
  pagesLookBack ??= new LookBack(room);
  return pagesLookBack;
}

/** What the board shows in place of the live position, or null. @param {Room} room */
export function lookBackPicture(room) {
  const { walk } = lookBackOf(room);
  if (!walk) return null;
  const move = lastMoveIn(room, walk);
  const last = move && {
    tile: move.tile,
    badge: avatarOf(room, move.player),
    label: eventSentence(room, move),
  };
  return { ...walkPicture(walk), last };
}

/** The same for the line above the board. @param {Room} room */
export function lookBackHeadline(room) {
  const { walk, movesMissed, isApart } = lookBackOf(room);
  if (!walk) return null;
  if (movesMissed !== null) return { key: "lookBack.looking", detail: say("lookBack.notLive") };
  const apart = isApart ? say("lookBack.apart") : "";
  if (walk.route === "played") return { key: "lookBack.looking", detail: apart };
  return {
    key: nameKeyOf(walk.route, walk.shortest),
    detail: apart || say("result.moves", { moves: walk.tiles.length }),
  };
}

/** A push on the marked tile takes the next step. @param {Room} room @param {number} tile */
export function pushWhileLookingBack(room, tile) {
  const { walk } = lookBackOf(room);
  if (walk && tile === walk.tiles[walk.step]) steer(room, { step: walk.step + 1 });
  else warn(say("slide.tapMarked"));
}

/** Look back: the round's own moves, with the best routes a step away. The board draws the position. @param {Room} room */
export function mountWalk(room) {
  const lookBack = lookBackOf(room);
  const controls = new WalkControls((steering) => steer(room, steering));
  find(".toolbar").before(controls.element);
  /** @type {WalkThrough | null} */
  let drawn = null;

  room.watch(() => {
    const { walk, follows, isApart, movesMissed } = lookBack;
    const isLeavingLive = !drawn && movesMissed !== null;
    find("#table").toggleAttribute("data-walking", Boolean(walk));
    find("#table").toggleAttribute("data-behind", movesMissed !== null);
    if (isLeavingLive) announce(say("lookBack.leftLive"));
    else if (walk && walk.route !== drawn?.route) announce(say(nameKeyOf(walk.route, walk.shortest)));
    if (drawn && !walk) announce(say(room.state.phase === "ended" ? "lookBack.closed" : "lookBack.live"));
    // A move made meanwhile changes the count of steps, which is no reason to repeat this one.
    const speaks = walk?.step !== drawn?.step || walk?.route !== drawn?.route;
    controls.show(walk, {
      speaks,
      text: walk ? toldStep(room, walk) : "",
      isMain: movesMissed === null && !follows && !isApart,
    });
    drawn = walk;
  });
  mountButton(room, lookBack);
  mountRoutes(room, lookBack);
  mountStory(room, lookBack, (step) => steer(room, { step }));
}

/** @param {WalkRoute} route @param {boolean} isShortest */
function nameKeyOf(route, isShortest) {
  if (route === "key") return isShortest ? "lookBack.shortest" : "lookBack.best";
  return route === "finish" ? "walk.finish" : "lookBack.played";
}

/** The round's own move that led to this step, if one did. @param {Room} room @param {WalkThrough} walk */
const lastMoveIn = (room, { route, step }) => (route === "played" ? movesIn(room.log)[step - 1] : undefined);

/** One of the round's own steps says who made it. @param {Room} room @param {WalkThrough} walk */
function toldStep(room, walk) {
  const { step, tiles } = walk;
  const move = lastMoveIn(room, walk);
  if (!move) return stepText(walk);
  return prose(say("lookBack.step", { step, steps: tiles.length }), eventSentence(room, move));
}

/** @param {Room} room @param {Steering} steering */
function steer(room, steering) {
  tell(""); // A warning lies over the caption until the next step.
  return report(lookBackOf(room).steer(steering));
}

/** Any route but the round's own helps, so showing one gives up the chance of more time. @param {Room} room @param {WalkRoute} route */
async function showRoute(room, route) {
  const givesUp = () => askToConfirm(say("host.revealTitle"), say("host.revealText"), say("key.show"));
  if (route === "played" || !room.couldGoOn || (await givesUp())) steer(room, { route, step: 0 });
}

/** The one way in and out, with the link to the full page beside it. @param {Room} room @param {LookBack} lookBack */
function mountButton(room, lookBack) {
  const button = find("#look-back");
  const link = make("a", "button tool icon-chart", say("lookBack.fullReview"));
  button.after(Object.assign(link, { id: "review", target: "_blank" }));

  function close() {
    tell("");
    if (!room.awaiting("closeWalk")) report(lookBack.close());
  }

  function open() {
    frontDialog()?.close();
    tell("");
    if (lookBack.leads) return showRoute(room, lookBack.hasMoves ? "played" : "key");
    lookBack.openOwn();
    button.focus();
  }

  onClick("#look-back", () => (lookBack.walk ? close() : open()));
  addEventListener("keydown", ({ key, target }) => {
    const isTyping = target instanceof HTMLInputElement && target.type === "text";
    if (key === "Escape" && lookBack.walk && !lookBack.follows && !frontDialog() && !isTyping) close();
  });

  room.watch(() => {
    const { walk, movesMissed, isApart } = lookBack;
    // While the toolbar has no room for it, it waits beside the moves.
    const isAside = !walk && room.state.phase !== "ended" && (room.isHost || Boolean(shownAdvice(room)));
    const follower = isAside ? find("#export") : link;
    if (button.nextElementSibling !== follower) {
      const hadFocus = document.activeElement === button;
      follower.before(button);
      if (hadFocus) button.focus();
    }
    const [key, look] = !walk
      ? ["lookBack.open", `${isAside ? "quiet" : "tool"} icon-history`]
      : movesMissed === null && !isApart
        ? ["host.done", "tool icon-close"]
        : [isApart ? "lookBack.rejoin" : "lookBack.toLive", "lead primary icon-last"];
    setText(button, say(key));
    button.className = `button ${look}`;
    button.hidden = walk ? lookBack.follows : !lookBack.mayOpen;
    link.href = reviewAddress(room.code, room.state.round);
    link.hidden = !walk || !hasReview(room);
  });
}

/** For whoever leads, in the headline's place. @param {Room} room @param {LookBack} lookBack */
function mountRoutes(room, lookBack) {
  const buttons = ROUTES.map((route) => makeButton("", "", () => showRoute(room, route)));
  const choice = labelled(say("lookBack.routes"), make("div", "segments", ...buttons));
  choice.id = "routes";
  choice.setAttribute("role", "group");
  find("#turn-line").after(choice);

  room.watch(() => {
    const { walk } = lookBack;
    const { outcome, result } = room.state;
    // With no move made the best finish is the key over again, and once solved there is none.
    choice.hidden = !walk || !lookBack.leads || !lookBack.hasMoves;
    find("#table").toggleAttribute("data-choosing-route", !choice.hidden);
    if (!walk) return;
    for (const [index, route] of ROUTES.entries()) {
      setText(buttons[index], say(nameKeyOf(route, result?.shortest !== null)));
      buttons[index].hidden = route === "finish" && outcome === "solved" && walk.route !== route;
      buttons[index].setAttribute("aria-pressed", String(route === walk.route));
    }
  });
}
