/** @import { Room } from "../../room/room.js" */
import { find, onClick, setAvailable } from "../../browser/dom.js";
import { askToConfirm } from "../../dialogs/dialogs.js";
import { who } from "../../room/narration.js";
import { obstacle } from "../../room/offers.js";
import { withShortNames } from "../../words/names.js";
import { say } from "../../words/say.js";
import { ignoreHeldEnter, trembleGuard } from "../double-taps.js";
import { report, tell, warn } from "../status/messages.js";
import { askCoach, shownAdvice } from "./coach.js";
import { dropsLatePress, isTurnNew } from "./late-presses.js";
import { isPointing } from "./talk.js";
import { lookBackPicture } from "./walk.js";

/** Only the server knows what these move, so offline the board could not be shown past one. */
const NEEDS_SERVER = say("offline.needsServer");

/** Undo, Hint, Coach and Pass, for whoever has the move. @param {Room} room */
export function mountTurnActions(room) {
  const trembled = trembleGuard(room);
  /** Whose slide comes off next is known only once the last undo is answered. @type {Promise<unknown>} */
  let undone = Promise.resolve();
  let helped = "";

  async function undo() {
    const { turn, version } = room.state;
    if (turn?.undoes && room.hasCompany && room.certain) {
      const title = withShortNames(say("undo.title", who(room, turn.undoes)));
      if (!(await askToConfirm(title, say("undo.text"), say("undo.confirm")))) return;
    }
    await report(room.play("undo", { at: version }));
  }

  const actions = {
    undo: {
      applies: () => true,
      act() {
        undone = room.hasCompany && room.awaiting("undo") ? undone.then(undo) : undo();
      },
    },
    // A hint would end the coach's lesson, so the button that hides the coach has its place meanwhile.
    hint: {
      applies: () => room.state.settings.hints && !shownAdvice(room),
      act: () => report(room.play("hint")),
    },
    coach: { applies: () => room.state.settings.coach, act: () => askCoach(room) },
    pass: { applies: () => room.takesTurns, act: () => report(room.play("pass")) },
  };

  for (const [command, { applies, act }] of Object.entries(actions)) {
    const button = find(`#${command}`);
    ignoreHeldEnter(room, button);
    onClick(`#${command}`, () => {
      if (trembled(command) || dropsLatePress({ onButton: true })) return;
      if (obstacle(room)) warn(obstacle(room));
      else if (command !== "pass" && room.session.status !== "online") warn(NEEDS_SERVER);
      else act();
    });
    room.watch(() => {
      button.hidden = !room.hasMove || isPointing() || Boolean(lookBackPicture(room)) || !applies();
      button.classList.toggle("awaited", room.awaiting(command) > 0);
      setAvailable(button, !obstacle(room) && !isTurnNew());
    });
  }

  room.watch(() => {
    const mover = room.state.players.find(({ id }) => id === room.state.turn?.player);
    const helps = room.isHelper && mover?.device !== false ? (mover?.id ?? "") : "";
    if (helps && helps !== helped) tell(say("turn.helping", who(room, helps)), "notice");
    helped = helps;
  });
}
