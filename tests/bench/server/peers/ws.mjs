import { WebSocketServer } from "ws";
import { Game, roomsApi } from "./room.mjs";

const rooms = [];
const server = roomsApi((board) => String(rooms.push({ game: new Game(board), sockets: new Set() }) - 1));
const AS_TEXT = { binary: false };

new WebSocketServer({ server, perMessageDeflate: false }).on("connection", (socket, { url }) => {
  const { game, sockets } = rooms[url.slice("/ws/".length)];
  const member = {};
  sockets.add(socket);
  socket.on("close", () => sockets.delete(socket)).on("error", () => {});
  socket.on("message", (data) => {
    const { reply, update } = game.receive(member, data);
    if (reply) return socket.send(reply);
    const bytes = Buffer.from(update);
    for (const each of sockets) each.send(bytes, AS_TEXT);
  });
});
server.listen(0, "127.0.0.1");
