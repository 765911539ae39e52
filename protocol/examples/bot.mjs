// A player that asks for a hint whenever it is its turn, until the round ends.
//
//   node protocol/examples/bot.mjs http://127.0.0.1:8080/r/CODE    joins that room
//   node protocol/examples/bot.mjs http://127.0.0.1:8080           makes a room, and plays it alone
import WebSocket from "ws";

/** @param {string} cause @returns {never} */
function fail(cause) {
  console.error(cause);
  process.exit(1);
}

const address = process.argv[2] ?? fail("Give a room's invitation, or a server's address.");
const [server, invitedTo] = address.replace(/\/$/, "").split("/r/");

/** @returns {Promise<{code: string, hostToken?: string}>} */
async function findRoom() {
  if (invitedTo) return { code: invitedTo };
  const response = await fetch(`${server}/api/rooms`, { method: "POST", body: '{"rules":"classic"}' });
  const body = await response.json();
  return response.ok ? body : fail(body.error.message);
}

const { code, hostToken } = await findRoom().catch((error) =>
  fail(`Cannot reach ${server}: ${error.message}`),
);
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

socket.on("error", (error) => fail(`Cannot reach ${server}: ${error.message}`));
socket.on("close", () => fail("The connection was lost."));

socket.on("message", (data) => {
  const message = JSON.parse(String(data));
  if (message.type === "welcome") ({ you: me, lastId } = message);
  if (message.type === "welcome" || message.type === "update") Object.assign(state, message.state);
  if (message.type === "error" && message.code !== "stale") fail(message.message);
  if (message.id === lastId || (message.cause?.by === me && message.cause.id === lastId)) waiting = false;

  if (state.phase === "ended") {
    console.log(`${state.outcome} after ${state.moves} moves`);
    process.exit(0);
  }
  if (waiting) return;
  if (state.phase === "lobby" && hostToken) send({ type: "start" });
  if (state.phase === "playing" && state.turn?.player === me) send({ type: "hint", at: state.version });
});
