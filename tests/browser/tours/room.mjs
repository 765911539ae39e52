import { Member } from "../../support/member.mjs";
import { Server } from "../../support/server.mjs";
import { browser, openRoom, roomOf } from "../fixtures.mjs";
import { openWorkshop } from "../workshop-fixtures.mjs";
import { closeDialogs, DIALOG, pressInPanel, runOutOfTime, seeDialog } from "./steps.mjs";

export async function host(t, device, see) {
  const server = await Server.start(t);
  const hana = await browser.visit(t, server.url, device);
  const puzzle = hana.page.locator(`${DIALOG} [name=puzzle]`);
  await hana.press("Start a room");
  await hana.page.keyboard.type("Hana");
  await see("form", hana, DIALOG);
  await hana.page.getByLabel("Tabletop").check();
  await hana.page.getByText("More settings").click();
  await puzzle.selectOption("distance");
  await see("form unfolded", hana, "[name=distance]");
  await puzzle.selectOption("slides");
  await see("building a puzzle", hana, ".builder");
  await puzzle.selectOption("board");
  await hana.page.locator("[name=board]").fill("1 2 3/4 5 5/7 8 0");
  await hana.press("Open the room");
  await see("refused board", hana, `${DIALOG} .problem:text('twice')`);
  await puzzle.selectOption("easy");
  await hana.press("Open the room");
  await hana.atTable();

  const ben = await Member.player(roomOf(hana, server), "Ben");
  await see("lobby", hana, "#lobby .local-only");
  await seeDialog(see, "time limit", hana, "Time");
  await seeDialog(see, "preview", hana, "Preview");
  await hana.press("Start");
  await hana.press("Slide 5 up");
  await ben.do("suggest", { tile: 8 });
  await see("a suggestion", hana, "#board .marked");

  await seeDialog(see, "menu", hana, "More");
  await hana.choose("Show the key");
  await see("before the key", hana, ".secret");
  await hana.press("Show the key");
  await see("the key", hana, ".key-tiles");
  await closeDialogs(hana);
  await hana.choose("Host link");
  await see("before the host link", hana, ".secret");
  await hana.press("Show the link");
  await see("host link", hana, ".secret .qr");
  await closeDialogs(hana);
  await hana.press("More");
  await seeDialog(see, "adding a player", hana, "Add a player");
  await hana.press("More");
  await seeDialog(see, "deleting", hana, "Delete the room");
  await pressInPanel(hana, "Options for \u2068Ben\u2069");
  await see("a seat's menu", hana, ".menu");
  await closeDialogs(hana);

  await hana.press("Hint");
  await see("solved", hana, "#result");
  await hana.press("Look back");
  await hana.press("Shortest route");
  await see("walk-through", hana, "#board .next");
  await hana.choose("Change puzzle");
  await see("next puzzle", hana, DIALOG);
}

export async function guest(t, device, see) {
  const { room, host } = await openRoom(t, { size: 4, turnLength: 3 });
  const ben = await Member.player(room, "Ben");
  const ana = await browser.visit(t, room.url, device);
  await see("invitation", ana, "#invitation");
  await ana.joinAs("Ana");
  await see("lobby", ana, "#lobby");
  const others = [
    await Member.player(room, "Cleo"),
    await Member.player(room, "Maximilian Featherstonehaugh"),
  ];
  await host.do("start");
  await ben.do("hint");
  await others[0].close();
  await see("another's turn", ana, "#seat-strip .away, #players .away >> visible=true");
  await ana.press("Try moves on a copy");
  const direction = host.state.board.indexOf(0) < 4 ? "Up" : "Down";
  await ana.page.keyboard.press(`Arrow${direction}`);
  await see("a private copy", ana, "#copy-line .step");
  await ana.press("Offer plan");
  await ben.sees(({ suggestions }) => suggestions.length === 1);
  await others[1].do("suggest", { tiles: ben.state.suggestions[0].tiles });
  await others[1].do("react", { reaction: "idea" });
  await see("plans", ana, "#plans .agreed");
  await seeDialog(see, "reactions", ana, "React");
  await pressInPanel(ana, "Target and options");
  for (const name of ["target", "rowColours"]) await ana.page.locator(`#options [name=${name}]`).check();
  await see("options", ana, DIALOG);
  await closeDialogs(ana);
  await host.do("skip");
  await ana.press("Watch a plan");
  await see("following a plan", ana, "#play-turn");
  await ana.press("Close your copy");
  await seeDialog(see, "undoing another's slide", ana, "Undo");
  await pressInPanel(ana, "Rename me");
  await see("renaming", ana, DIALOG);
  await closeDialogs(ana);
  if (await ana.button("Players and moves").isVisible())
    await seeDialog(see, "panel", ana, "Players and moves");

  const late = await browser.visit(t, room.url, device);
  await see("full table", late, "#invitation");
  await late.press("Watch the game");
  await see("watching", late, "#watching");
  await host.do("stop");
  await see("stopped", ana, "#result");
  await runOutOfTime(host);
  await see("time up", ana, "#result[data-outcome=timeUp]");
  await host.do("reveal");
  await host.do("walk", { step: 2 });
  await see("walk-through", ana, ".walk-text:text('Step 2')");

  const pupils = await openWorkshop(t, { people: 2 });
  await ana.page.goto(pupils.workshop.url);
  await see("workshop's invitation", ana, "#invitation");
  await ana.joinAs("Zoë");
  await pupils.host.do("start");
  await ana.press("Ask for help");
  await see("workshop's table", ana, "#help.raised");
}
