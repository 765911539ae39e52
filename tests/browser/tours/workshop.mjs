import { Member } from "../../support/member.mjs";
import { browser, openRoom } from "../fixtures.mjs";
import { openConsole, openWorkshop, play } from "../workshop-fixtures.mjs";
import { closeDialogs, DIALOG, runOutOfTime, seeDialog } from "./steps.mjs";

export async function workshop(t, device, see) {
  const setup = await openWorkshop(t, { tables: 5, people: 14 });
  const { server, pupils, host } = setup;
  const visitor = await browser.visit(t, `${server.url}/w`, device);
  await see("form", visitor, "#setup");
  await visitor.page.goto(`${server.url}/w/${setup.workshop.code}`);
  await see("no host link", visitor, "#no-entry");

  const teacher = await openConsole(t, setup, device);
  for (const [index, name] of ["<img src=x>", "\u202eمرحبا بالعالم", "W".repeat(40)].entries())
    await pupils[index].do("rename", { name });
  await see("lobby", teacher, "#tables .name:text('WWW')");
  await seeDialog(see, "changing the puzzle", teacher, "Change puzzle");
  await teacher.press("Start all tables");
  await pupils[0].do("help", { wanted: true });
  await pupils[9].close();
  await play(pupils.slice(4, 8), [5, 8]);
  await see("playing", teacher, "[data-status=solved]");
  await teacher.press("Table 3");
  await see("one table", teacher, ".table-sheet");
  await teacher.press("Move: Ivo");
  await see("moving a player", teacher, `${DIALOG} select`);
  await closeDialogs(teacher);

  await runOutOfTime(host);
  await teacher.button("Stop").waitFor({ state: "hidden" });
  await see("time up", teacher, "#stage-title:text('That’s time')");
  await seeDialog(see, "adding time", teacher, "Add time");
  await teacher.press("Table replays");
  await see("choosing replays", teacher, DIALOG);
  await teacher.press("Replay what they played");
  await see("replays", teacher, ".replay-step");
  await closeDialogs(teacher);
  await host.do("reveal");
  if (!(await teacher.button("Watch link").isVisible()))
    await teacher.page.getByText("Tools and results").click();
  await see("the key", teacher, "#walk");
  await seeDialog(see, "watch link", teacher, "Watch link");
  await teacher.press("Table cards");
  await see("table cards", teacher, "#cards img");
  await teacher.press("Back");
  await teacher.press("Delete");
  await teacher.press("Delete the workshop");
  await see("deleted", teacher, "#no-entry-title:text('has been deleted')");
}

/** A class that is full, is mixed, and then races. */
export async function changingClass(t, device, see) {
  const series = [{ puzzle: "longer" }, { puzzle: "easy", seats: 1 }];
  const setup = await openWorkshop(t, { tables: 3, people: 12, title: "7/2", series });
  const { server, workshop, host, pupils } = setup;
  const teacher = await openConsole(t, setup, device);
  const wall = await browser.visit(t, `${server.url}/p/${workshop.code}`, device);
  const pupil = await browser.visit(t, workshop.url, device);
  await pupil.page.locator("#name").fill("Zoë");
  await pupil.press("Join");
  await see("waiting for a seat", pupil, "#invitation-title:text('Waiting')");
  await see("the class is full", teacher, "#class-full");
  await teacher.page.locator("#seat-waiting").click();
  await pupil.atTable();
  await host.do("start");
  await host.do("stop");
  await teacher.press("Mix the groups");
  await see("between rounds", teacher, "#report:text('mixed')");
  await see("a new group", pupil, DIALOG);
  await see("new groups", wall, "#headline:text('New groups')");
  await teacher.press("Next round");
  await see("before a race", wall, "#racers li");
  await see("a racer's lobby", pupil, "#gathering-rule:text('your own')");
  await host.do("start");
  for (const racer of pupils.slice(0, 5)) await play([racer], [5, 8]);
  await see("a race", teacher, "#racers li:nth-child(5)");
  await see("a race on the wall", wall, "#racers .home");
  await see("a racer", pupil, "#board .tile");
}

export async function projector(t, device, see) {
  const { server, workshop, host, pupils } = await openWorkshop(t, { tables: 8, people: 30 });
  const wall = await browser.visit(t, `${server.url}/p/${workshop.code}`, device);
  await see("workshop's lobby", wall, "#qr[src]");
  await host.do("start");
  await play(pupils.slice(0, 4), [5, 8]);
  await see("workshop playing", wall, "[data-status=solved]");
  await host.do("showTables", { shown: true });
  await see("with the boards", wall, "#tables .board");
  await host.do("stop");
  await host.do("reveal");
  await see("the key", wall, "#board .next");

  const game = await openRoom(t, { rules: "tabletop" });
  const players = [await Member.player(game.room, "Ana"), await Member.player(game.room, "Ben")];
  await wall.page.goto(`${game.server.url}/p/${game.room.code}`);
  await see("room's lobby", wall, "#qr[src]");
  await wall.page.goto(`${game.server.url}/p/${(await game.host.do("watchLink")).code}`);
  await see("watch link", wall, "#qr[src]");
  await game.host.do("adjust", { votes: true });
  await game.host.do("start");
  await play(players, [5]);
  await (await Member.spectator(game.room)).do("vote", { tile: 8 });
  await players[1].do("suggest", { tiles: [8] });
  await see("room playing", wall, "#board .tally");
  await play(players, [8]);
  await see("solved", wall, "#headline:text('Solved')");
  await wall.page.goto(`${server.url}/p/BBBBBB`);
  await see("no such room", wall, "#waiting-title:text('No such room')");
}
