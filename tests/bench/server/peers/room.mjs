// What both Node servers do with a message: parse it, check the turn and the slide, and write one update of
// Tileturn's shape for the whole room. They keep no log, no tokens and no clock.
import { createServer } from "node:http";
import { text } from "node:stream/consumers";

const [SIZE, SEATS, TURN_LENGTH] = [4, 4, 3];
const DIRECTIONS = new Map([
  [SIZE, "up"],
  [-SIZE, "down"],
  [1, "left"],
  [-1, "right"],
]);

export class Game {
  players = 0;
  moves = 0;
  home = 0;
  began = Date.now();

  constructor(board) {
    this.board = board;
  }

  /** Gives `{reply}` for the member alone or `{update}` for all, as JSON. */
  receive(member, data) {
    const { type, id, tile, role } = JSON.parse(data.toString());
    const refuse = (code) => ({ reply: JSON.stringify({ type: "error", id, code }) });
    if (type === "join") {
      if (role !== "spectator" && this.players < SEATS) member.player = `p${++this.players}`;
      return { reply: JSON.stringify({ type: "welcome", you: member.player, state: { board: this.board } }) };
    }
    if (type !== "slide") return refuse("bad_message");
    if (member.player !== this.#mover()) return refuse("not_your_turn");
    const [from, gap] = [this.board.indexOf(tile), this.board.indexOf(0)];
    const inLine = from % SIZE === gap % SIZE || Math.floor(from / SIZE) === Math.floor(gap / SIZE);
    const direction = DIRECTIONS.get(from - gap);
    if (from < 0 || !inLine || !direction) return refuse("illegal_move");
    [this.board[gap], this.board[from]] = [tile, 0];
    return { update: this.#update(member.player, id, tile, direction) };
  }

  #mover() {
    return `p${(Math.floor(this.moves / TURN_LENGTH) % this.players) + 1}`;
  }

  #update(player, id, tile, direction) {
    const moves = ++this.moves;
    const elapsedMs = Date.now() - this.began;
    const turn = { player: this.#mover(), left: TURN_LENGTH - (moves % TURN_LENGTH) };
    const events = [{ type: "move", kind: "slide", tile, direction, player, helper: null, elapsedMs }];
    if (turn.left === TURN_LENGTH) {
      turn.undoes = player;
      events.push({ type: "turn", player: turn.player, reason: "moves" });
    }
    const home = this.board.filter((each, square) => each === square + 1).length;
    const state = {
      board: this.board,
      version: moves,
      moves,
      home: home === this.home ? undefined : home,
      turn,
    };
    this.home = home;
    return JSON.stringify({ type: "update", state, events, cause: { by: player, id } });
  }
}

/** Serves `POST /api/rooms`. `makeRoom` takes the board, and gives the code. */
export function roomsApi(makeRoom) {
  const server = createServer(async (request, response) => {
    const code = await makeRoom(JSON.parse(await text(request)).puzzle.board);
    response.statusCode = 201;
    response.end(JSON.stringify({ code }));
  });
  return server.on("listening", () => console.log(`listening on http://127.0.0.1:${server.address().port}`));
}
