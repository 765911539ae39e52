// A player that asks for a hint whenever it is its turn, until the round ends.
//
//   node protocol/examples/bot.mjs http://127.0.0.1:8080/r/CODE    joins that room
//   node protocol/examples/bot.mjs http://127.0.0.1:8080           makes a room, and plays it alone
import WebSocket from "ws";

const [server, invitedTo] = (process.argv[2] ?? "http://127.0.0.1:8080").replace(/\/$/, "").split("/r/");

/** @returns {Promise<{code: string, hostToken?: string}>} */
async function findRoom() {
  if (invitedTo) return { code: invitedTo };
  const response = await fetch(`${server}/api/rooms`, { method: "POST", body: '{"rules":"classic"}' });
  const body = await response.json();
  if (!response.ok) throw new Error(body.error.message);
  return body;
}

const { code, hostToken } = await findRoom();
const socket = new WebSocket(`${server.replace(/^http/, "ws")}/ws/${code}`);

/** @type {{phase?: string, outcome?: string, version?: number, moves?: number, turn?: {player: string}}} */
const state = {};
let me = "";
let lastId = 0;
let waiting = false;

/** @param {object} command */
function send(command) {
  waiting = true;
  socket.send(JSON.stringify({ ...command, id: ++lastId }));
}

socket.on("open", () =>
  socket.send(JSON.stringify({ type: "join", protocol: 1, name: "Bot", role: "player", hostToken })),
);

socket.on("message", (data) => {
  const message = JSON.parse(String(data));
  if (message.type === "welcome") ({ you: me, lastId } = message);
  if (message.type === "welcome" || message.type === "update") Object.assign(state, message.state);
  if (message.type === "error" && message.code !== "stale") {
    console.error(message.message);
    process.exit(1);
  }
  if (message.id === lastId || (message.cause?.by === me && message.cause.id === lastId)) waiting = false;

  if (state.phase === "ended") {
    console.log(`${state.outcome} after ${state.moves} moves`);
    process.exit(0);
  }
  if (waiting) return;
  if (state.phase === "lobby" && hostToken) send({ type: "start" });
  if (state.phase === "playing" && state.turn?.player === me) send({ type: "hint", at: state.version });
});
