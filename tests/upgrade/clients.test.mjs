import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { join } from "node:path";
import { test } from "node:test";
import { promisify } from "node:util";
import { Member } from "../support/member.mjs";
import { Server } from "../support/server.mjs";
import { PlainClient } from "../support/terminal.mjs";
import { PATIENCE_MS, until } from "../support/wait.mjs";
import { OLD, OldClient, startOld, upgrade } from "./release.mjs";

const runOldBot = (address) =>
  promisify(execFile)(process.execPath, [join(OLD, "protocol/examples/bot.mjs"), address], {
    timeout: PATIENCE_MS,
  });

// The longer layout is solved by 5 6 3 2 1 4 7 8.
test("the old client and bot play beside a new client that plans, points and reacts", async (t) => {
  const server = await Server.start(t);
  const room = await server.createRoom({ rules: "tabletop", puzzle: "longer" });
  const host = await Member.host(room);
  const ana = await OldClient.join(t, room, "Ana");
  const bot = runOldBot(room.url);
  await ana.says("Bot");
  const cy = await PlainClient.join(t, room, "Cy");
  await host.do("start");
  await cy.says("Ana's turn");

  cy.type("point 5", "react help", "plan 5 6 3");
  await ana.says("Cy suggested 5.");
  await until(() => host.received.filter(({ type }) => type === "signal").length === 2);
  ana.type("5", "6", "3");
  await cy.says("Ana slid 3 right, as Cy suggested.");
  await cy.says("Your turn");
  cy.type("7", "8");
  await ana.says("Solved!");
  assert.equal((await bot).stdout, "solved after 8 moves\n");
  ana.type("quit");
  assert.equal(await ana.exited(), 0);
  assert.equal(ana.errors, "");
});

test("the old client and bot each make a room", async (t) => {
  const server = await Server.start(t);
  const flags = ["play", "--server", server.url, "--solo", "--puzzle", "easy"];
  const { status, output } = await OldClient.run(t, flags, "4\nundo\nhint\n8\nreview\n");
  assert.equal(status, 0);
  assert.match(output, /undid a move.*took a hint.*Solved!.*got there in 2 moves/s);
  assert.match((await runOldBot(server.url)).stdout, /^solved after/);
});

test("an old client that is playing comes back to its seat", async (t) => {
  const server = await startOld(t);
  const room = await server.createRoom({ puzzle: "easy", startOn: "firstMove" });
  const ana = await OldClient.join(t, room, "Ana");
  ana.type("5");
  await ana.says("Ana slid 5 up");
  await upgrade(server);
  ana.type("8");
  await ana.says("Ana slid 8 left");
  await ana.says("Solved!");
});
