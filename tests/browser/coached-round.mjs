import { Member } from "../support/member.mjs";
import { openRoom } from "./fixtures.mjs";

const BOARD = "5 1 3 4/9 2 6 8/13 7 0 11/14 10 15 12";

/** A 4×4 round under way, between Ana and Ben. `play` has the coach make some moves, or all that are left. */
export async function startCoachedRound(t, settings = {}) {
  const game = await openRoom(t, { puzzle: { board: BOARD }, ...settings });
  const players = [await Member.player(game.room, "Ana"), await Member.player(game.room, "Ben")];
  await game.host.do("start");

  async function play(moves = Infinity) {
    for (let made = 0; made < moves && game.host.state.phase === "playing"; made++) {
      const mover = players.find(({ you }) => you === game.host.state.turn.player);
      await mover.do("coach", { show: "play" });
      await game.host.sees(({ version }) => version === mover.state.version);
    }
  }
  return { ...game, players, play };
}
