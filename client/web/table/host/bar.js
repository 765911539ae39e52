/** @import { Room } from "../../room/room.js" */
import { find, makeButton, onClick, setText } from "../../browser/dom.js";
import { showMenu } from "../../dialogs/menu.js";
import { say } from "../../words/say.js";
import { ignoreHeldEnter, trembleGuard } from "../double-taps.js";
import { peopleActions, roomActions, roundActions } from "./actions.js";
import { seriesAction } from "./series.js";

/** @typedef {ReturnType<typeof roundActions>} Actions */
/** @typedef {keyof Actions} Name */

/** The host's end of the toolbar: a few tools, the main next step, and a menu of all the rest. @param {Room} room */
export function mountHostBar(room) {
  const trembled = trembleGuard(room);
  const [tools, lead] = [find("#host-tools"), find("#next-step")];
  ignoreHeldEnter(room, tools);

  /**
   * A button lasts while its action stays in its place, and so does the focus.
   * @param {HTMLElement} place
   * @param {Name[]} names
   * @param {Actions} actions
   */
  function fill(place, names, actions) {
    const wanted = names.filter((name) => !actions[name].hidden);
    for (const button of place.querySelectorAll("button")) {
      if (!wanted.some((name) => name === button.dataset.action)) button.remove();
    }
    for (const [index, name] of wanted.entries()) {
      const kept = place.querySelector(`[data-action="${name}"]`);
      const button =
        kept instanceof HTMLElement
          ? kept
          : place.insertBefore(makeAction(name), place.children[index] ?? null);
      button.className = place === tools ? `button tool icon-${actions[name].icon}` : "button lead";
      setText(button, actions[name].text);
    }
  }

  /** @param {Name} name */
  function makeAction(name) {
    const act = () => trembled(name) || room.awaiting(name) || roundActions(room)[name].act?.();
    const button = makeButton("", "", act);
    button.dataset.action = name;
    return button;
  }

  onClick("#more", () => {
    const title = say(room.isHost && !room.playsAlone ? "host.controls" : "host.more");
    const hostsOwn = room.isHost ? [peopleActions(room), roomActions(room)] : [];
    showMenu(title, [...leftForMenu(room, roundActions(room)), seriesAction(room)], ...hostsOwn);
  });

  room.watch(() => {
    const actions = roundActions(room);
    const { beside, main } = arrangement(room);
    const { walk } = room.state;
    fill(tools, beside, actions);
    fill(lead, main ? [main] : [], actions);
    // Until a walk-through's last step, its own Play button is the thing to press.
    lead.firstElementChild?.classList.toggle("primary", !walk || walk.step === walk.tiles.length);
    find("#more").hidden = !room.isHost && leftForMenu(room, actions).length === 0;
  });
}

/** @param {Room} room @param {Actions} actions */
function leftForMenu(room, actions) {
  const { beside, main } = arrangement(room);
  return Object.entries(actions)
    .filter(([name, { hidden }]) => !hidden && ![...beside, main].some((shown) => shown === name))
    .map(([, action]) => action);
}

/** A call for help takes the tools' place until it is answered. @param {Room} room */
function arrangement(room) {
  const usual = usualArrangement(room);
  return room.state.help && !room.state.walk ? { ...usual, beside: [] } : usual;
}

/**
 * Which actions are worth a place in the toolbar now.
 * @param {Room} room
 * @returns {{beside: Name[], main?: Name}}
 */
function usualArrangement(room) {
  const { phase, walk } = room.state;
  if (phase === "lobby") return { beside: ["settings", "limit", "preview"], main: "start" };
  if (walk) return { beside: [], main: "next" };
  if (phase === "ended") return { beside: [room.can("extend") ? "extend" : "settings"], main: "next" };
  if (room.playsAlone) return { beside: ["next"] };
  // A player's own tools need the room.
  return { beside: room.me ? [] : ["pause"] };
}
