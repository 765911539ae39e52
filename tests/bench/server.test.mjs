import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { promisify } from "node:util";
import { WebSocketServer } from "ws";
import { ROOT, scratchFolder } from "../support/server.mjs";
import { generate } from "./server/contenders.mjs";
import { Game, roomsApi } from "./server/peers/room.mjs";
import { SCENARIOS } from "./server/scenarios.mjs";

const run = async (program, ...args) => (await promisify(execFile)(program, [...args, "--quick"])).stdout;

test("every contender is measured, and sends as much as Tileturn does", async (t) => {
  const chart = join(scratchFolder(t), "chart.svg");
  const figures = JSON.parse(await run(join(ROOT, "scripts/bench"), "server", "--json", "--chart", chart));
  assert.deepEqual(Object.keys(figures), ["tileturn", "floor", "ws", "colyseus"]);
  for (const { usPerMove, kbPerConnection, bytesPerUpdate } of Object.values(figures)) {
    assert.ok(usPerMove > 0 && typeof kbPerConnection === "number");
    assert.ok(Math.abs(bytesPerUpdate - figures.tileturn.bytesPerUpdate) < 20);
  }
  assert.equal(readFileSync(chart, "utf8").match(/<rect width="\d+"/g).length, 8);
});

test("every other scenario fills its table", async () => {
  const names = Object.keys(SCENARIOS).filter((name) => name !== "cost");
  const main = join(ROOT, "tests/bench/server/main.mjs");
  for (const table of await Promise.all(names.map((name) => run(process.execPath, main, name)))) {
    assert.match(table, /\n\|[^|]+\| [\d.]+ \|.*\n\|[^|]+\| [\d.]+ \|/);
  }
});

test("the growth benchmark fills its tables", async () => {
  const { stdout } = await promisify(execFile)(join(ROOT, "scripts/bench"), ["growth", "20"]);
  assert.match(stdout, /^\| 20( \| [\d.]+ ms){4} \|$[\s\S]*^\| Deleting.* ms \|$/m);
});

const LIES = {
  "repeats a move": (update) => [update, update],
  "names another tile": (update) => [update.replace(/"tile":\d+/, '"tile":0')],
  "shows another board": (update) => [update.replace('"board":[', '"board":[0,0,')],
  "refuses a move": () => ['{"type":"error"}'],
};

for (const [lie, tell] of Object.entries(LIES)) {
  test(`the load generator fails when a server ${lie}`, async (t) => {
    let game;
    const server = roomsApi((board) => {
      game = new Game(board);
      return "ONLY";
    });
    const sockets = new WebSocketServer({ server }).on("connection", (socket) => {
      const member = {};
      socket.on("error", () => {});
      socket.on("message", (data) => {
        const { reply, update } = game.receive(member, data);
        if (reply) return socket.send(reply);
        for (const each of sockets.clients) for (const message of tell(update)) each.send(message);
      });
    });
    t.after(() => server.close());
    await once(server.listen(0, "127.0.0.1"), "listening");
    const load = { rooms: 1, settleMs: 0, intervalMs: 100 };
    await assert.rejects(generate({ port: server.address().port, pid: process.pid }, load), /wrong news/);
  });
}
