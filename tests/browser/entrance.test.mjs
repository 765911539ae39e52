import assert from "node:assert/strict";
import test from "node:test";
import { eventually, INSECURE_HOST } from "../support/browser.mjs";
import { Member } from "../support/member.mjs";
import { Server } from "../support/server.mjs";
import {
  browser,
  dealSize,
  focusedId,
  hostFromPage,
  LONGER,
  offers,
  openRoom,
  setMinutes,
} from "./fixtures.mjs";

test("one click plays alone, and a friend can be invited later", async (t) => {
  const server = await Server.start(t);
  const solo = await browser.visit(t, server.url);
  await solo.press("Slide 5 up");
  await solo.page.keyboard.press("ArrowLeft");
  await solo.seesText("#practice-caption", /That’s it/);

  await solo.press("Play alone");
  await solo.seesTurn("Slide a tile to begin");
  assert.equal((await solo.board()).length, 16);
  assert.equal(await focusedId(solo), "board");
  assert.match(solo.page.url(), /\/r\/\w{6}$/);
  await solo.press((await offers(solo))[0]);
  await solo.seesTurn("Put the tiles in order");

  await dealSize(solo, 5);
  await eventually(async () => (await solo.board()).length, 25);
  const first = await solo.board();
  await solo.press("New puzzle");
  await eventually(async () => String(await solo.board()) === String(first), false);

  await solo.press("Invite");
  await solo.seesText("#invite-name", "Player");
  await solo.press("Rename");
  await solo.page.keyboard.type("Sol\n");
  await solo.seesText("#invite-name", "Sol");
  const link = await solo.page.locator("#invite-dialog .link").inputValue();
  const friend = await Member.player(server.room(link.split("/").at(-1)), "Ben");
  assert.deepEqual(
    friend.state.players.map(({ name }) => name),
    ["Sol", "Ben"],
  );
  await solo.seesTurn("Your turn, 3 moves left");
});

test("every setting in the form reaches the room, and the host may only watch", async (t) => {
  const server = await Server.start(t);
  const { hana, room } = await hostFromPage(t, server, async (page) => {
    await page.getByLabel("I’m playing too").uncheck();
    await page.getByLabel("Tabletop").check();
    await page.locator("[name=puzzle]").selectOption("longer");
    await page.locator("[name=slides]").selectOption("line");
    await page.locator("[name=undo]").selectOption("rewind");
    await page.getByLabel("Moves a turn").fill("2");
    await setMinutes(page, "10");
    await page.getByLabel("absent player").fill("45");
    await page.getByLabel("Allow hints").uncheck();
    await page.getByLabel("download its log").check();
  });
  const ben = await Member.player(room, "Ben");
  const chosen = {
    size: 3,
    slides: "line",
    undo: "rewind",
    turnLength: 2,
    timeLimit: 600,
    hints: false,
    coach: false,
    grace: 45,
    privateLogs: true,
  };
  assert.deepEqual(ben.state.settings, {
    ...chosen,
    rules: "tabletop",
    startOn: "host",
    signals: true,
    picture: null,
    votes: false,
    seats: 4,
    title: null,
  });
  assert.equal(ben.state.players.length, 1);
  await hana.press("Start");
  await hana.seesBoard(LONGER);
  await hana.seesTurn("Ben is playing");
});

test("a pasted board that cannot be played is refused in the form, with the reason", async (t) => {
  const server = await Server.start(t);
  const { hana } = await hostFromPage(t, server, async (page) => {
    await page.locator("[name=puzzle]").selectOption("board");
    for (const [board, reason] of [
      ["1 2 3 4/5 6 7 8/9 10 11 15/13 14 12 0", /solv|reach/],
      ["1 2 3/4 5 5/7 8 0", /5.*twice.*6.*missing/],
    ]) {
      await page.locator("[name=board]").fill(board);
      await page.getByRole("button", { name: "Open the room" }).click();
      await page.locator("dialog[open] .problem").getByText(reason).waitFor();
    }
    await page.locator("[name=board]").fill("2 3 6\n1 _ 5\n4 7 8");
  });
  await hana.press("Start");
  await hana.seesBoard(LONGER);
});

test("a code is taken in any case, spaced or in a link, and a wrong one is explained", async (t) => {
  const { server, room, host } = await openRoom(t);
  const guest = await browser.visit(t, server.url);
  const enter = async (text) => {
    await guest.page.locator("#code").fill(text);
    await guest.page.keyboard.press("Enter");
  };
  await enter("abc");
  await guest.seesText("#home-problem", /six letters and digits/);
  await enter("zzzzzz");
  await guest.seesText("#home-problem", /No room has the code ZZZZZZ/);
  for (const spelling of [
    ` ${room.code.toLowerCase().replace(/.../, "$& ")} `,
    `Join us: ${room.url}?from=chat`,
  ]) {
    await enter(spelling);
    await guest.seesText("#invitation-code", `Room ${room.code}`);
    assert.equal(guest.page.url(), room.url);
    await guest.page.evaluate(() => history.back());
    await guest.page.locator("#home").waitFor();
  }
  assert.deepEqual(host.state.players, [], "looking at an invitation takes no seat");
  await guest.page.goto(`${server.url}/r/ZZZZZZ`);
  await guest.seesText("#invitation-title", "No such room");
});

test("a name of only spaces is asked for again, as a missing one is", async (t) => {
  const { room } = await openRoom(t, { puzzle: "longer" });
  const eve = await browser.visit(t, room.url);
  await eve.page.locator("#name").fill("   ");
  await eve.press("Join");
  assert.equal(await eve.page.locator("#name").evaluate((field) => field.validity.valueMissing), true);
});

test("a table that fills offers watching, and a spectator takes the seat that comes free", async (t) => {
  const { room, host } = await openRoom(t, { puzzle: "longer" });
  const eve = await browser.visit(t, room.url);
  await eve.page.locator("#name").fill("Eve");
  const players = [];
  for (const name of ["Ana", "Ben", "Cy", "Di"]) players.push(await Member.player(room, name));
  await host.do("start");
  await eve.press("Join");
  await eve.seesText("#invitation-title", "The table is full");
  await eve.press("Watch the game");

  await players[0].do("slide", { tile: 5 });
  await eve.seesLog(["Ana 5 left"]);
  await eve.clickTile(6);
  await eve.seesText("#message", /You are watching/);
  const help = () => eve.page.locator("#board-help").innerText();
  assert.match(await help(), /^Press \? to ask/);

  await players[1].do("leave");
  await eve.press("Take a seat");
  await eve.press("Join");
  await host.sees(({ players }) => players.at(-1).name === "Eve");
  await eventually(help, /^Tap or flick a tile.* makes a suggestion/);
  await eve.press("Leave seat");
  await host.sees(({ players }) => players.length === 3);
});

test("the lobby shows the link, code and QR, warns of a closed server, and shows no token", async (t) => {
  const server = await Server.start(t);
  const { hana, room } = await hostFromPage(t, server);
  await hana.page.locator("#lobby").getByText("--address 0.0.0.0").waitFor();
  assert.equal(await hana.page.locator("#lobby .link").inputValue(), room.url);
  assert.equal(await hana.text("#lobby .code"), room.code);
  await hana.page.locator("#lobby .qr").evaluate((image) => image.decode());

  const [[, seat]] = await hana.page.evaluate(() => JSON.parse(localStorage["tileturn.seats"]));
  const onScreen = hana.page.url() + (await hana.page.content());
  for (const secret of [seat.token, seat.hostToken]) assert.ok(secret && !onScreen.includes(secret));
});

test("outside a secure context the link is copied or shown selected, never falsely", async (t) => {
  const { room } = await openRoom(t);
  const url = room.url.replace("127.0.0.1", INSECURE_HOST);
  const ana = await browser.join(t, url, "Ana");
  assert.equal(await ana.page.evaluate(() => isSecureContext), false);

  await ana.press("Copy link");
  await ana.seesText("#lobby .copy-outcome", "Link copied.");
  await ana.press("Rename me");
  await ana.page.keyboard.press("ControlOrMeta+V");
  assert.equal(await ana.page.getByRole("textbox", { name: "Your name" }).inputValue(), url.slice(0, 40));
  await ana.press("Close");

  await ana.page.evaluate(() => {
    document.execCommand = () => false;
  });
  await ana.press("Copy link");
  await ana.seesText("#lobby .copy-outcome", /selected/);
  assert.equal(await ana.page.evaluate(() => String(getSelection())), url);
});
