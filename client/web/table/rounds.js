/** @import { Room } from "../model/room.js" */
import { find, onClick } from "../browser/dom.js";
import { chooseSettings, dealNext, dealsAtOnce } from "./dealing.js";
import { chooseDifficulty } from "./difficulty.js";
import { trembleGuard } from "./guard.js";
import { report } from "./messages.js";

const EXTENSION_SECONDS = 300;

/** Starting, steering and replacing a round. @param {Room} room */
export function mountRounds(room) {
  const hostIn = (/** @type {string} */ phase) => room.isHost && room.state.phase === phase;
  const trembled = trembleGuard(room);

  /** @type {Record<string, {shown: () => boolean, act: () => unknown}>} */
  const controls = {
    start: {
      shown: () => room.mayLead && room.state.phase === "lobby",
      act: () => report(room.send("start")),
    },
    pause: {
      shown: () => hostIn("playing") && room.state.clock.running,
      act: () => report(room.send("pause")),
    },
    resume: {
      shown: () => (room.isHost || room.standsIn) && room.state.phase === "paused",
      act: () => report(room.send("resume")),
    },
    skip: { shown: () => hostIn("playing") && room.takesTurns, act: () => report(room.send("skip")) },
    extend: {
      shown: () => room.isHost && room.state.outcome === "timeUp",
      act: () => report(room.send("extend", { seconds: EXTENSION_SECONDS })),
    },
    size: { shown: () => room.mayLead, act: () => chooseDifficulty(room) },
    settings: { shown: () => room.mayLead && dealsAtOnce(room), act: () => chooseSettings(room) },
    "new-puzzle": { shown: () => room.mayLead, act: () => dealNext(room) },
    "play-again": { shown: () => room.mayLead, act: () => dealNext(room) },
  };

  for (const [id, { shown, act }] of Object.entries(controls)) {
    onClick(`#${id}`, () => trembled(id) || act());
    room.watch(() => {
      find(`#${id}`).hidden = !shown();
    });
  }
}
