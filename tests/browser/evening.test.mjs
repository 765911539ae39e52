import assert from "node:assert/strict";
import test from "node:test";
import { eventually, INSECURE_HOST, PHONE, Tab } from "../support/browser.mjs";
import { Member } from "../support/member.mjs";
import { erase, Server } from "../support/server.mjs";
import { asHostOf, browser, hostFromPage, LONGER, offers, openRoom, roomOf } from "./fixtures.mjs";

const textsOf = async ({ page }, selector) =>
  (await page.locator(selector).allTextContents()).map((text) =>
    text.replace(/[\u2068\u2069]/g, "").replace(/\s+/g, " "),
  );

test("one press starts the next round, and the room lists its rounds with totals and reviews", async (t) => {
  const server = await Server.start(t);
  const { hana, room } = await hostFromPage(t, server, (page) => page.getByLabel("Tabletop").check());
  const ben = await Member.player(room, "Ben");
  for (const name of ["Start", "Slide 5 up", "Slide 8 left", "Next: longer"]) await hana.press(name);
  await hana.seesBoard(LONGER);
  await hana.seesTurn(/^Ben’s turn/);
  assert.equal(await hana.page.locator("#rounds").isVisible(), false);

  await ben.do("hint");
  await hana.choose("Stop the round");
  await hana.press("Stop the round");
  await hana.seesText("#totals:visible", /^1 of 2 solved · 3 moves · 0:\d\d · 1 hint$/);
  await hana.seesText(".totals-line", /^So far: 1 of 2 solved, 3 moves, 0:\d\d$/);
  assert.match(
    (await textsOf(hana, "#round-list p")).join("\n"),
    /^2\. Longer layout · 3×3\nStopped · 1 move · 0:\d\d · 1 hint\n1\. Easy layout · 3×3\nSolved · 2 moves · 0:\d\d$/,
  );
  const review = hana.page.getByRole("link", { name: "Review round 1" });
  assert.equal(await review.getAttribute("href"), `${server.url}/review/${room.code}?round=1`);

  await hana.press("Next puzzle");
  await ben.sees(({ round, phase }) => round === 3 && phase === "playing");
  assert.notDeepEqual(ben.state.start, LONGER);
});

test("a daily result is copied outside a secure context, spoils nothing, and leads to the same board", async (t) => {
  const server = await Server.start(t);
  const origin = server.url.replace("127.0.0.1", INSECURE_HOST);
  const solo = await browser.visit(t, `${origin}/?daily=3`, PHONE);
  await solo.atTable();
  const host = await asHostOf(solo, server);
  const { start } = host.state;
  while (host.state.phase === "playing") await host.do("hint", { helper: true, elapsedMs: 83_000 });
  const [{ day, moves }] = host.state.rounds;
  const result = `Tileturn daily ${day}, 3×3\nSolved in ${moves} moves and 1:23, with ${moves} hints.\n${origin}/?daily=3`;

  await solo.press("Copy result");
  await solo.hears("Result copied");
  await solo.press("Change puzzle");
  await solo.page.locator("[name=puzzle]").selectOption("board");
  await solo.page.locator("[name=board]").press("ControlOrMeta+V");
  assert.equal(await solo.page.locator("[name=board]").inputValue(), result);
  await solo.press("Close");

  await solo.page.evaluate(() => {
    document.execCommand = () => false;
  });
  await solo.page.locator("#result .icon-copy").click();
  assert.equal(await solo.dialog("Your result").getByRole("textbox").inputValue(), result);

  await solo.press("Close");
  await host.do("newPuzzle", { again: true });
  while (host.state.phase !== "ended") await host.do("hint", { helper: true, elapsedMs: 0 });
  await solo.seesText("#result-time", /^0:00/);
  await solo.page.locator("#result .icon-copy").click();
  assert.match(
    await solo.dialog("Your result").getByRole("textbox").inputValue(),
    /3×3, try 2\nSolved in \d+ moves, with/,
  );

  await solo.page.evaluate(() => localStorage.setItem("tileturn.preferences", '{"size":3}'));
  await solo.page.goto(origin);
  await solo.press("Today’s puzzle");
  await solo.seesBoard(start);
});

test("the first screen leads back to games still going, and asks but once about one that has gone", async (t) => {
  const server = await Server.start(t);
  const [gone, going] = [await server.createRoom(), await server.createRoom({ size: 5 })];
  const ana = await browser.join(t, gone.url, "Ana", PHONE);
  await ana.page.goto(going.url);
  await ana.joinAs("Ana");
  await erase(server, gone, gone.hostToken);
  await ana.page.goto(`${server.url}/?board=1,2,3,4,5,6,7,0,8`);
  await ana.clickTile(8);
  await ana.seesTurn("Solved!");
  const asked = [];
  ana.page.on("request", (request) => asked.push(...(request.url().match(/(?<=api\/rooms\/)\w+$/) ?? [])));
  await ana.page.goto(server.url);
  await ana.page.locator("#games a").waitFor();
  assert.deepEqual(asked.splice(0), [going.code, gone.code]);
  await ana.press("Play alone");
  await ana.atTable();
  await ana.press((await offers(ana))[0]);
  const alone = roomOf(ana, server);

  await ana.page.goto(server.url);
  const ways = ["Back to your game Under way · 4×4", "Back to room Not started · 5×5 · Ana"];
  await eventually(() => textsOf(ana, "#games a"), ways);
  assert.deepEqual(asked.splice(0), [alone.code, going.code]);

  await ana.page.route("**/api/rooms/*", (route) => route.abort());
  await ana.page.reload();
  await eventually(() => textsOf(ana, "#games small"), [alone.code, going.code]);
  assert.deepEqual(asked, [alone.code]);
  await ana.page.unrouteAll();
  await ana.page.getByRole("link", { name: going.code }).click();
  await ana.seesText("#seat-strip .name", "Ana");

  // What the last release stored leads back too.
  await ana.page.evaluate((code) => {
    localStorage.removeItem("tileturn.games");
    localStorage.setItem("tileturn.hosted", JSON.stringify([["room", code]]));
  }, going.code);
  await ana.page.goto(server.url);
  await eventually(() => textsOf(ana, "#games a"), ways.slice(1));
});

test("those who find a table deserted can stop its round and free its seats", async (t) => {
  const { room, host } = await openRoom(t, { grace: 2 });
  const players = [];
  for (const name of ["Ana", "Ben", "Cleo", "Dev"]) players.push(await Member.player(room, name));
  await host.do("start");
  const eve = await browser.visit(t, room.url, PHONE);
  await eve.seesText("#invitation-text", /if its player and the host have gone/);
  await eve.press("Watch the game");
  await eve.atTable();
  for (const player of players) await player.close();
  await eve.seesText(
    "#watching:visible",
    /If the host and the players stay away for 2 seconds, you can free a seat or stop the round/,
  );
  assert.equal(await eve.page.locator("#sit:visible, #more:visible").count(), 0);

  await host.close();
  await eve.seesText("#message", /^Everyone has gone/);
  await eve.press("More");
  assert.deepEqual(await textsOf(eve, ".menu .button"), ["Stop the round"]);
  for (const name of ["Close", "Take a seat"]) await eve.press(name);
  await eve.page.keyboard.type("Eve\n");
  await eventually(() => textsOf(eve, "#seat-strip .name"), ["Ben", "Cleo", "Dev", "Eve"]);

  for (const name of ["Players and moves", /^Free the seat of .Ben/, "Free the seat", "Close"])
    await eve.press(name);
  await eventually(() => textsOf(eve, "#seat-strip .name"), ["Cleo", "Dev", "Eve"]);
  await eve.choose("Free absent players’ seats");
  await eve.press("Free the seats");
  await eventually(() => textsOf(eve, "#seat-strip .name"), ["Eve"]);
  await eve.choose("Stop the round");
  await eve.press("Stop the round");
  await eve.press("Next puzzle");
  await eve.seesTurn("Put the tiles in order");
});

/** All that a tab shows or keeps, and where it is. */
const tracesOn = async ({ page }) =>
  page.url() + (await page.content()) + (await page.evaluate(() => JSON.stringify(localStorage)));

test("the watch link and its projector show the game and the votes, and never the room's code", async (t) => {
  const server = await Server.start(t);
  const { hana, room } = await hostFromPage(t, server, (page) => page.getByLabel("Tabletop").check());
  const ben = await Member.player(room, "Ben");
  await hana.choose("Watch link");
  await hana.page.locator("dialog .qr").evaluate((image) => image.decode());
  const link = await hana.page.locator("dialog .link").inputValue();
  const code = link.split("/").at(-1);
  await hana.press("Close");

  const fan = await browser.visit(t, link, PHONE);
  await fan.seesText("#watching:visible", "Watching.");
  await fan.press("Invite");
  await fan.seesText("#invite-dialog .room-code", `Watch code ${code}`);
  assert.equal(await fan.page.locator("#invite-dialog .link").inputValue(), link);
  assert.equal(await fan.page.locator("#sit").isVisible(), false);

  const wall = await Tab.open(hana.page.context(), `${server.url}/p/${room.code}`);
  await wall.press("Show the watch link");
  await wall.page.waitForURL(`${server.url}/p/${code}`);
  await wall.seesText("#code", code);
  await wall.seesText("#headline", "Watch along");

  await hana.choose("Let spectators vote");
  await hana.press("Start");
  await hana.press("Slide 4 right");
  await (await Member.spectator(server.room(code))).do("vote", { tile: 7 });
  await ben.do("suggest", { tiles: [1, 2] });
  await ben.do("point", { tile: 3 });
  await ben.do("react", { reaction: "bravo" });
  await wall.seesText("#players .bubble", "Bravo");
  for (const mark of [
    '[data-tile="7"] .tally[data-count="1"]',
    '[data-tile="4"] .last',
    '[data-tile="1"] .backers',
  ])
    await wall.page.locator(`#board ${mark}`).waitFor();
  await wall.seesText("#votes", "Votes: 1 for tile 7");
  assert.ok(!(await tracesOn(fan)).includes(room.code));
  assert.ok(!(wall.page.url() + (await wall.page.content())).includes(room.code));

  for (const name of ["Turn reactions off", "Stop spectators voting"]) await hana.choose(name);
  await ben.sees(({ settings }) => !settings.signals && !settings.votes);
  await hana.press("Pass");
  await hana.choose(/^Move for .Ben/);
  await hana.press(/^Slide 4 left/);
  await hana.seesLog(["Hana 4 right", "Ben 4 left"]);

  await hana.choose("Lock the room");
  await ben.sees(({ locked }) => locked);
  const late = await browser.visit(t, link);
  await late.seesText("#invitation-text", "Nobody new can watch until the host unlocks it.");
  assert.ok(!(await tracesOn(late)).includes(room.code));
});
