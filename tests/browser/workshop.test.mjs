import assert from "node:assert/strict";
import test from "node:test";
import { eventually, PHONE } from "../support/browser.mjs";
import { ReverseProxy } from "../support/proxy.mjs";
import { browser, cutShort, EASY, faultsOf, overflowOf } from "./fixtures.mjs";
import {
  cardOf,
  everythingOn,
  openConsole,
  openWorkshop,
  play,
  seesCard,
  seesTables,
} from "./workshop-fixtures.mjs";

const imagesLoaded = (tab, selector) =>
  tab.page
    .locator(selector)
    .evaluateAll((images) => images.filter(({ naturalWidth }) => naturalWidth).length);

test("a puzzle changed in the lobby is named, and is still round 1", async (t) => {
  const teacher = await openConsole(t, await openWorkshop(t));
  await teacher.press("Change puzzle");
  await teacher.page.locator("[name=puzzle]").selectOption("longer");
  await teacher.press("Deal the puzzle");
  await teacher.seesText("#round", /Round 1 · Longer layout/);
  await teacher.press("Start all tables");
  await teacher.button("Pause all tables").waitFor();
  await teacher.page.reload();
  await teacher.seesText("#round", /Round 1 · Longer layout/);
});

test("the first screen and the form both lead back to the workshop", async (t) => {
  const setup = await openWorkshop(t);
  const teacher = await openConsole(t, setup, PHONE);
  for (const path of ["/", "/w"]) {
    await teacher.page.goto(setup.server.url + path);
    const link = teacher.page.getByRole("link", { name: "Back to workshop" });
    await link.waitFor();
    assert.equal((await overflowOf(teacher))[0], 0);
    await link.click();
    await teacher.seesText("#round", new RegExp(`^Code ${setup.workshop.code}`));
  }

  const pupil = await browser.join(t, setup.tables[1].url, "Zoë");
  await pupil.page.goto(setup.server.url);
  await pupil.page.getByRole("link", { name: "Back to workshop" }).click();
  await pupil.seesText("#table-number", "Table 2");
});

test("a class and its spare table fit a small laptop, and the tools fold away on a phone", async (t) => {
  const setup = await openWorkshop(t, { tables: 9, people: 32 });
  const teacher = await openConsole(t, setup, { viewport: { width: 1366, height: 768 } });
  await setup.host.do("start");
  await seesCard(teacher, 8, ".progress", "2 from the target");
  const [last, spare] = await Promise.all([8, 9].map((number) => teacher.boxOf(cardOf(teacher, number))));
  assert.ok(last.y + last.height <= 768);
  assert.ok(spare.height < last.height / 3);
  await teacher.page.setViewportSize(PHONE.viewport);
  await teacher.button("Host link").waitFor({ state: "hidden" });
});

test("without the host token the console says what is needed, and takes a pasted link", async (t) => {
  const { server, workshop } = await openWorkshop(t);
  const address = `${server.url}/w/${workshop.code}`;
  const visitor = await browser.visit(t, address);
  const paste = async (link) => {
    await visitor.page.getByLabel("Host link").fill(link);
    await visitor.press("Continue as host");
  };
  await visitor.seesText("#no-entry-text", /takes its private host link/);
  assert.deepEqual(await faultsOf(visitor), []);
  await paste(workshop.url);
  await visitor.seesText("#no-entry .problem", /not a host link/);
  await paste(`${workshop.url}#host=${workshop.hostToken.slice(0, -4)}`);
  await visitor.seesText("#no-entry .problem", /cut short/);
  await paste(`${workshop.url}#host=${workshop.hostToken}`);
  await seesTables(visitor, [1, 2, 3]);

  // A wrong link does not cost this browser the token that it has.
  await visitor.page.goto("about:blank");
  await visitor.page.goto(`${address}#host=wrong`);
  await seesTables(visitor, [1, 2, 3]);
  assert.equal(visitor.page.url(), address);

  await visitor.page.goto(`${server.url}/w/BBBBBB`);
  await visitor.seesText("#no-entry-title", "No such workshop");
});

test("the key, the start and the host link appear only when asked for", async (t) => {
  const setup = await openWorkshop(t);
  const teacher = await openConsole(t, setup);
  const { hostToken } = setup.workshop;
  assert.ok(!(await everythingOn(teacher)).includes(hostToken));
  assert.equal(await teacher.page.locator(".tile").count(), 0);

  await teacher.press("Preview");
  await eventually(() => teacher.board("dialog"), EASY);
  await teacher.press("Close");
  await teacher.press("Look at the key");
  assert.equal(await teacher.page.locator(".tile").count(), 0);
  await teacher.press("Show the key");
  await teacher.seesText(".key-tiles strong", "5, 8");
  await teacher.press("Close");

  await teacher.press("Host link");
  assert.ok(!(await everythingOn(teacher)).includes(hostToken));
  await teacher.press("Show the link");
  const link = await teacher.page.getByRole("textbox", { name: "Private link" }).inputValue();
  await teacher.press("Close");
  await eventually(async () => (await everythingOn(teacher)).includes(hostToken), false);

  // The link makes a second console, and the first goes on working.
  const phone = await browser.visit(t, link, PHONE);
  await phone.page.getByText("Tools and results").click();
  await phone.page.getByLabel("Lock").check();
  assert.equal(phone.page.url(), `${setup.server.url}/w/${setup.workshop.code}`);
  await setup.host.sees(({ locked }) => locked);
  await eventually(() => teacher.page.getByLabel("Lock").isChecked(), true);
});

test("table replays offer nothing to play when no table has moved", async (t) => {
  const setup = await openWorkshop(t, { people: 2 });
  const teacher = await openConsole(t, setup);
  await setup.host.do("start");
  await setup.host.do("stop");
  await teacher.press("Table replays");
  await teacher.press("Replay what they played");
  await teacher.seesText(".replay-step", "No table has any moves to show.");
  assert.equal(await teacher.button("Play").getAttribute("aria-disabled"), "true");
});

test("time-up offers more time or the key, and then each table's own moves", async (t) => {
  const setup = await openWorkshop(t, { people: 2, puzzle: "longer" });
  const [ana] = setup.pupils;
  const teacher = await openConsole(t, setup);
  await teacher.press("Change limit");
  await teacher.page.getByRole("dialog").getByText("Another").click();
  await teacher.page.getByRole("spinbutton", { name: "Minutes" }).fill("0.02");
  await teacher.press("Save");
  await teacher.press("Start all tables");
  await teacher.seesText("#stage-title", "That’s time");

  await teacher.press("Show everyone the key");
  await teacher.seesText("dialog p.muted", /no more time can be added/);
  await teacher.press("Cancel");
  await teacher.press("Add time");
  await teacher.press("10 minutes");
  await play(setup.pupils, [5, 6]);

  await teacher.press("Stop");
  await teacher.press("Stop the round");
  await teacher.press("Table replays");
  await teacher.press("Replay what they played");
  await ana.sees(({ walk }) => walk?.route === "played" && walk.step === 2);
  await teacher.press("Step back");
  await ana.sees(({ walk }) => walk?.step === 1);
  await teacher.press("Close");
  await ana.sees(({ walk }) => walk === null);
  await teacher.press("Table replays");
  await teacher.press("Play the shortest finish");
  await ana.sees(({ walk }) => walk?.route === "finish" && walk.tiles.length === 6);
  await teacher.press("Pause");
  await teacher.press("Last step");
  await ana.sees(({ walk }) => walk?.step === 6);
  await teacher.press("Close");
  await ana.sees(({ walk }) => walk === null);
  assert.deepEqual(await cutShort(teacher, "#actions .button"), []);
  await teacher.press("Show everyone the key");
  await ana.sees(({ walk }) => walk?.route === "key");
  await teacher.press("Close the key");
  await ana.sees(({ walk }) => walk === null);
});

test("a double click on Start does not pause, and a command made offline says so", async (t) => {
  const setup = await openWorkshop(t, { people: 2 });
  const teacher = await openConsole(t, setup);
  await teacher.button("Start all tables").dblclick({ delay: 60 });
  await teacher.seesText("#report", "Started.");
  await teacher.press("Add time");
  await teacher.press("1 minute");
  await setup.host.sees(({ clock }) => clock.limitMs === 960_000);
  assert.equal(setup.host.state.phase, "playing");

  await setup.server.stop();
  await teacher.page.locator("#reconnecting").waitFor();
  await teacher.press("Pause all tables");
  await teacher.seesText("#report", /^Not connected/);
});

test("Start and Pause, pressed again before the answer comes, count once", async (t) => {
  const { server, workshop, host } = await openWorkshop(t, { people: 2 });
  const proxy = await ReverseProxy.start(t, server);
  const teacher = await openConsole(t, { server: proxy, workshop });
  for (const [button, phase, report] of [
    ["Start all tables", "playing", "Started."],
    ["Pause all tables", "paused", "Paused."],
  ]) {
    proxy.hold("server");
    for (const _ of [1, 2]) await teacher.press(button);
    await host.sees((state) => state.phase === phase);
    // Answers come in order, so any refusal has been shown by the time that this is.
    await host.do("lock", { locked: phase === "playing" });
    proxy.release("server");
    await eventually(() => teacher.page.getByLabel("Lock").isChecked(), phase === "playing");
    assert.equal(await teacher.text("#report"), report);
  }
  const titles = (await teacher.announcements()).filter((line) => /^(Playing|Paused)$/.test(line));
  assert.deepEqual(titles, [], "the report says it already");
});

test("under a proxy's sub-path, the table cards and every link stay inside it", async (t) => {
  const { server } = await openWorkshop(t);
  const proxy = await ReverseProxy.start(t, server);
  const teacher = await browser.visit(t, `${proxy.url}/w`);
  await teacher.press("Open the workshop");
  await eventually(() => imagesLoaded(teacher, "#invitation-card .qr"), 1);
  const code = await teacher.text("#invitation-card .code");
  const hrefOf = (name) => teacher.page.getByRole("link", { name }).getAttribute("href");
  assert.equal(teacher.page.url(), `${proxy.url}/w/${code}`);
  assert.equal(await hrefOf("Projector"), `${proxy.url}/p/${code}`);
  assert.equal(await hrefOf("Printable kit"), `${proxy.url}/kit?room=${code}`);

  await teacher.press("Table cards");
  await eventually(() => imagesLoaded(teacher, "#cards img"), 8);
  await teacher.seesText("#cards li:nth-child(3) b", proxy.url.replace("http://", ""));
  const third = await teacher.text("#cards li:nth-child(3) .code");
  assert.equal((await (await server.fetch(`/api/rooms/${third}`)).json()).workshop.table, 3);
  for (const format of ["A4", "Letter"]) {
    const pdf = await teacher.page.pdf({ format });
    assert.equal(pdf.toString("latin1").match(/\/Type \/Page\b/g).length, 2, format);
  }
  assert.deepEqual(proxy.strays, []);
});

test("the console turns signals and votes on and off at every table, and gives a link for watching", async (t) => {
  const setup = await openWorkshop(t, { people: 6 });
  const teacher = await openConsole(t, setup);
  await teacher.page.getByLabel("Allow reactions and pointing").uncheck();
  await teacher.page.getByLabel("Let spectators vote").check();
  for (const pupil of setup.pupils) await pupil.sees(({ settings }) => !settings.signals && settings.votes);

  await teacher.press("Watch link");
  const parent = await browser.visit(t, await teacher.page.locator("dialog .link").inputValue());
  await parent.page.waitForURL(/\/p\/Y/);
  await seesTables(parent, [1, 2]);
  await parent.seesText("#code", /^Y/);
  const seen = parent.page.url() + (await parent.page.content());
  for (const { code } of [setup.workshop, ...setup.tables]) assert.ok(!seen.includes(code));
});
