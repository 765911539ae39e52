// What a long log costs, and what a neighbour's flood or deletion costs another room. Prints a Markdown table.
import { setTimeout as sleep } from "node:timers/promises";
import WebSocket from "ws";
import { directionOf, ENDLESS, playLongRound } from "../support/long-round.mjs";
import { Member } from "../support/member.mjs";
import { Server } from "../support/server.mjs";

const LENGTHS = process.argv.length > 2 ? process.argv.slice(2).map(Number) : [200, 2000, 20_000];
const RUNS = 5;

const cleanUps = [];
const server = await Server.start({ after: (cleanUp) => cleanUps.push(cleanUp) });
const quantile = (values, share) =>
  values.sort((one, other) => one - other)[Math.floor((values.length - 1) * share)];

async function time(action) {
  const began = performance.now();
  await action();
  return performance.now() - began;
}

async function medianTime(action, prepare = () => {}) {
  const times = [];
  for (let run = 0; run < RUNS; run++) {
    await prepare();
    times.push(await time(action));
  }
  return `${quantile(times, 0.5).toFixed(1)} ms`;
}

function welcomeAt(room) {
  const socket = new WebSocket(room.socketUrl).on("error", () => {});
  socket.on("open", () => socket.send(JSON.stringify({ type: "join", protocol: 1, role: "spectator" })));
  return new Promise((resolve) => socket.once("message", resolve)).then(() => socket.terminate());
}

console.log("| Moves in the log | Join | First join after a restart | CSV | JSON |\n|---|---|---|---|---|");
for (const moves of LENGTHS) {
  const { room } = await playLongRound(server, moves);
  const download = (format) =>
    medianTime(async () => (await server.fetch(`/api/rooms/${room.code}/log.${format}`)).arrayBuffer());
  const joins = [
    await medianTime(() => welcomeAt(room)),
    await medianTime(
      () => welcomeAt(room),
      () => server.restart("SIGKILL"),
    ),
  ];
  console.log(`| ${[moves, ...joins, await download("csv"), await download("json")].join(" | ")} |`);
}

/** Times another room's moves until `nuisance` is over. */
async function neighbourDuring(what, nuisance) {
  const ana = await Member.player(await server.createRoom(ENDLESS), "Ana");
  let over = false;
  const lasting = time(nuisance).finally(() => {
    over = true;
  });
  const times = [];
  do {
    times.push(await time(() => ana.do("slide", { direction: directionOf(times.length) })));
    await sleep(12);
  } while (!over);
  const [median, slow] = [0.5, 0.99].map((share) => `${quantile(times, share).toFixed(1)} ms`);
  console.log(`| ${what} | ${((await lasting) / 1000).toFixed(1)} s | ${median} | ${slow} |`);
}

const longest = Math.max(...LENGTHS);
console.log("\n| Meanwhile | Lasting | Another room's move | p99 |\n|---|---|---|---|");
await neighbourDuring("Nothing", () => sleep(longest / 8));
await neighbourDuring(`${longest * 5} messages past the rate`, async () => {
  const flooder = await Member.spectator(await server.createRoom());
  for (let sent = 0; sent < longest * 5; sent += 100)
    await Promise.all(Array.from({ length: 100 }, () => flooder.send("ping")));
});
const { room } = await playLongRound(server, longest);
await neighbourDuring(`Deleting a room of ${longest} moves`, async () => {
  await server.fetch(`/api/rooms/${room.code}`, {
    method: "DELETE",
    headers: { authorization: `Bearer ${room.hostToken}` },
  });
  await sleep(longest / 40);
});
for (const cleanUp of cleanUps) await cleanUp();
