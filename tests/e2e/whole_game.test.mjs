import assert from "node:assert/strict";
import { after, test } from "node:test";
import { Browser, PHONE } from "../support/browser.mjs";
import { Member } from "../support/member.mjs";
import { Server } from "../support/server.mjs";
import { PlainClient, ScreenClient } from "../support/terminal.mjs";

const browser = new Browser();
after(() => browser.close());

/** The key of the `longer` layout, as the seats share it. */
const MOVES = [
  "Ana 5 left",
  "Ana 6 down",
  "Ana 3 right",
  "Ben 2 right",
  "Ben 1 up",
  "Ben 4 up",
  "Cy 7 left",
  "Cy 8 left",
];

test("two pages and two terminals solve a board through a restart, while a spectator watches", async (t) => {
  const server = await Server.start(t);
  // The grace is long so that a slow machine cannot cost anyone their turn.
  const room = await server.createRoom({ rules: "tabletop", puzzle: "longer", grace: 600 });
  const ana = await browser.join(t, room.url, "Ana");
  const ben = await ScreenClient.join(t, room, "Ben");
  const cy = await PlainClient.join(t, room, "Cy");
  const di = await browser.join(t, room.url, "Di", PHONE);
  const spectator = await browser.watch(t, room.url);
  const host = await Member.host(room);
  assert.deepEqual(
    host.state.players.map(({ name }) => name),
    ["Ana", "Ben", "Cy", "Di"],
  );
  assert.deepEqual(
    (await host.do("key")).tiles,
    MOVES.map((move) => Number(move.split(" ")[1])),
  );
  await host.do("start");

  let played = 0;
  async function everyoneSeesTheNextMove() {
    const [name, tile, direction] = MOVES[played++].split(" ");
    for (const page of [spectator, ana, di]) await page.seesLog(MOVES.slice(0, played));
    await ben.shows(`${name} slid ${tile} ${direction}`);
    await cy.says(`${name} slid ${tile} ${direction}`);
  }

  await ana.seesTurn("Your turn, 3 moves left");
  await ana.page.keyboard.press("ArrowLeft");
  await everyoneSeesTheNextMove();
  await di.page.touchscreen.tap(...(await di.centreOf(6)));
  await cy.says("Di suggested 6.");
  await ana.clickTile(6);
  await everyoneSeesTheNextMove();
  await spectator.seesTurn("Ana’s turn, 1 move left");
  await ana.clickTile(3);
  await everyoneSeesTheNextMove();

  await spectator.seesTurn("Ben’s turn, 3 moves left");
  await ben.shows("Your turn: 3 moves left.");
  ben.keys("Right");
  await everyoneSeesTheNextMove();

  await server.stop();
  await ben.shows("Reconnecting");
  await server.start();
  const witness = await Member.spectator(room);
  await witness.sees(
    ({ players, spectators }) => players.every(({ present }) => present) && spectators === 2,
  );
  assert.equal(witness.state.players.length, 4);

  await ben.shows("Your turn: 2 moves left.");
  ben.keys("1");
  await everyoneSeesTheNextMove();
  ben.clickTile(4);
  await everyoneSeesTheNextMove();

  await spectator.seesTurn("Cy’s turn, 3 moves left");
  await cy.says("Your turn: 3 moves left.");
  cy.type("7");
  await everyoneSeesTheNextMove();
  cy.type("left");
  await everyoneSeesTheNextMove();

  for (const page of [spectator, ana, di]) await page.seesText("#result-title", "Solved together");
  await ben.shows(/Solved![\s\S]*8 moves/);
  await cy.says("8 moves");

  const download = (file) => server.fetch(`/api/rooms/${room.code}/${file}`);
  const rows = (await (await download("log.csv")).text()).trim().split("\n").slice(1);
  assert.deepEqual(
    rows
      .map((row) => row.split(","))
      .map(([, , , tile, direction, player]) => `${player} ${tile} ${direction}`),
    MOVES,
  );
  const { names, rounds } = await (await download("log.json")).json();
  assert.deepEqual(
    rounds.map(({ outcome }) => outcome),
    ["solved"],
  );
  assert.deepEqual(
    rounds[0].moves.map(({ player, tile, direction }) => `${names[player]} ${tile} ${direction}`),
    MOVES,
  );
});
