import { matchMaker, Room, Server } from "@colyseus/core";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { Game, roomsApi } from "./room.mjs";

const MESSAGE = 0;

// Its cheapest way: raw messages, with no schema to track and no patch timer.
class PuzzleRoom extends Room {
  onCreate({ board }) {
    this.patchRate = null;
    const game = new Game(board);
    this.onMessage(MESSAGE, (client, data) => {
      const { reply, update } = game.receive(client.userData, Buffer.from(data));
      if (reply) client.sendBytes(MESSAGE, Buffer.from(reply));
      else this.broadcastBytes(MESSAGE, Buffer.from(update), {});
    });
  }

  onJoin(client) {
    client.userData = {};
  }
}

const server = roomsApi(async (board) => (await matchMaker.createRoom("puzzle", { board })).roomId);
const transport = new WebSocketTransport({ server });
const colyseus = new Server({ transport, greet: false, gracefullyShutdown: false });
colyseus.define("puzzle", PuzzleRoom);
await colyseus.listen(0, "127.0.0.1");
