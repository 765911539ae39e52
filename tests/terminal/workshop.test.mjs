import assert from "node:assert/strict";
import { test } from "node:test";
import { Member } from "../support/member.mjs";
import { Server } from "../support/server.mjs";
import { PlainClient, ScreenClient } from "../support/terminal.mjs";
import { until } from "../support/wait.mjs";

const makeWorkshop = (server) => ["play", "--server", server.url, "--rules", "tabletop", "--tables", "3"];

test("line mode: a teacher runs a workshop, and a pupil is moved and comes back after a restart", async (t) => {
  const server = await Server.start(t);
  const maker = new PlainClient(t, makeWorkshop(server));
  maker.type("hostlink", "quit");
  const hostLink = await maker.link("host");
  const workshop = server.room(hostLink.match(/\/r\/(\w+)/)[1]);
  const host = new PlainClient(t, ["join", hostLink]);
  await host.says("Players: none yet.");

  const ana = await PlainClient.join(t, workshop, "Ana");
  assert.match(ana.output, /You are at table 1 of 3\./);
  const ben = await PlainClient.join(t, workshop, "Ben");
  await host.says("Ben sat down at table 1.");
  await PlainClient.join(t, workshop, "Di");
  host.type("table 2 add Cy", "move Ben to 2", "start");
  await ben.says("You have been moved to table 2.\nPlayers: Cy (no device, away) and Ben (you).");
  await ben.says("Play started.");
  ben.type("call");
  await host.says("Table 2 asks for help.");

  await server.restart();
  await Promise.all([host, ana, ben].map((client) => client.says("Reconnected.")));
  ana.type("5", "8");
  await host.says("Table 1 solved it in 2 moves.");
  host.type("table 2 call off", "table 2 hostlink");
  const visit = await PlainClient.run(t, ["join", await host.link("host")], "pass");
  assert.match(visit.output, /You are at table 2 of 3\.[\s\S]*The turn was passed to Ben\./);
  await ben.says("Your turn");
  ben.type("4");
  await ben.says("Ben slid 4 right.");
  host.type("pause", "tables");
  await host.says("Not applied at table 1: ");
  await host.says("): solved, 2 moves, 0 hints. Ana and Di.");
  await host.says("): paused, 1 move, 0 hints");

  host.type("stop", "walk finish", "forward");
  await ben.says("The finish, step 1 of 3: slide 4 left.");
  host.type("reveal", "forward");
  for (const client of [host, ana, ben]) await client.says("The key, step 1 of 2: slide 5 up.");
  host.type("next round", "start");
  for (const client of [ana, ben]) await client.says("   2   3   6\n");
});

test("full screen: the overview is live, and one table gets another puzzle", async (t) => {
  const server = await Server.start(t);
  const host = new ScreenClient(t, makeWorkshop(server));
  const workshop = server.room((await host.shows(/workshop (\w{6}) /))[1]);
  const ana = new ScreenClient(t, ["join", workshop.url, "--name", "Ana"]);
  await ana.shows("table 1 · room");
  const ben = await Member.player(workshop, "Ben");
  await host.shows(/1 {2}waiting +Ana, Ben/);
  host.keys("s");
  await ana.shows("Your turn");
  host.command("move Ana to 3");
  await ana.shows(/table 3 · room[\s\S]*You have been moved to table 3\./);

  ana.keys("4", "!");
  await host.shows(/3 {2}playing +1 +0 +3 {2}HELP ▸Ana[\s\S]*Help is wanted at table 3\./);
  host.keys("3", "Enter");
  await host.shows(/Table 3 \(\w+\): playing, asks for help[\s\S]*│ +4 +│/);
  host.command("table 3 call off");
  await ana.shows("! call the host");

  await ben.do("slide", { tile: 5 });
  await ben.do("slide", { tile: 8 });
  await host.shows("Solved at 1 of 2 tables.");
  host.keys("+");
  await host.shows("Not applied at table 1:");
  host.command("table 1 next round", "table 1 start");
  await host.shows(/Solved at 1 of 2 tables[\s\S]*1\* playing +0 +0 +\d+ {2}▸Ben/);
  await until(() => ben.state.round === 2 && ben.state.board);
  assert.notDeepEqual(ben.state.board, [2, 3, 6, 1, 0, 5, 4, 7, 8]); // The class has yet to meet that one.

  host.keys("x", "y");
  await host.shows("w show the key");
  host.keys("w");
  await host.shows("The key, from the start");
  host.keys("Right");
  for (const client of [host, ana]) await client.shows("The key, step 1 of 2: slide 5 up.");
  host.keys("Down");
  await ana.shows("The key, step 2 of 2");
});

test("the workshop says how to rename a pupil who has left, and that way works", async (t) => {
  const workshop = await (await Server.start(t)).createWorkshop({ tables: 2 });
  const pupil = await Member.player(workshop, "PooHead");
  await pupil.do("leave");
  const host = new PlainClient(t, ["join", `${workshop.url}#host=${workshop.hostToken}`]);
  await host.says("Players: none yet.");
  host.type("rename PooHead to Max", "table 1 hostlink");
  await host.says("If they have left, type table N hostlink, join by that link, and rename them there.");
  await PlainClient.run(t, ["join", await host.link("host")], "rename PooHead to Max");
  await pupil.sees(({ names }) => names[pupil.you] === "Max");
});

test("those watching see no distances while time could be added", async (t) => {
  const workshop = await (await Server.start(t)).createWorkshop({
    rules: "tabletop",
    tables: 2,
    timeLimit: 1,
  });
  await Member.player(workshop, "Ana");
  const host = await Member.host(workshop);
  const watch = ["join", workshop.url, "--watch"];
  const screen = new ScreenClient(t, watch);
  await host.do("showTables", { shown: true });
  await host.do("start");
  await screen.shows(/1 {2}time up +0 +0 +Ana/);
  const tables = async () => {
    const watcher = new PlainClient(t, watch);
    await watcher.says("Type tables for the overview.");
    watcher.type("tables");
    return watcher;
  };
  await (await tables()).says("Table 1: time up, 0 moves, 0 hints. Ana.");
  await host.do("reveal");
  await (await tables()).says("Table 1: time up, 0 moves, 0 hints, 2 to go. Ana.");
});
