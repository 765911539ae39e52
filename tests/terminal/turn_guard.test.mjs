import assert from "node:assert/strict";
import { test } from "node:test";
import { Member } from "../support/member.mjs";
import { Server } from "../support/server.mjs";
import { ScreenClient } from "../support/terminal.mjs";
import { until } from "../support/wait.mjs";

test("line mode: a line half typed as the turn comes can be edited, never moves, and harms no terminal", async (t) => {
  const room = await (await Server.start(t)).createRoom({ puzzle: "longer", startOn: "firstMove" });
  const ana = await Member.player(room, "Ana");
  const ben = new ScreenClient(t, ["join", room.url, "--name", "Ben", "--plain"], { rows: 100 });
  const halfType = async (text) => {
    await ben.shows(/Ana's turn[^\n]*\n[\d\sgap]*$/);
    ben.keys("-l", text);
    await ben.shows(new RegExp(`\\n${text}\\s*$`));
    await ana.do("pass");
    await ben.shows(new RegExp(`Your turn: .*\\n(.*\\n)*${text}\\s*$`));
    await until(() => ben.modes() !== ben.foundModes);
  };

  await halfType("1é7");
  ben.keys("BSpace", "BSpace");
  await ben.shows(/\n1\s*$/);
  ben.keys("C-u", "5", "Space", "x", "C-w", "Enter");
  await ben.shows("that only suggests 5. Type 5 again to play it.\nBen suggested 5.");
  assert.equal(ana.state.moves, 0);
  assert.equal(ben.modes(), ben.foundModes);
  ben.keys("5", "Enter", "pass", "Enter");
  await ben.shows("Ben slid 5 left");

  await halfType("6");
  ben.keys("C-z");
  await ben.restored();
  ben.keys("fg", "Enter", "pass", "Enter");

  await halfType("hint");
  process.kill(ben.pid, "SIGTERM");
  assert.equal(await ben.restored(), 143);
  assert.equal(ana.state.moves, 1);
});
