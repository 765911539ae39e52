import assert from "node:assert/strict";
import { test } from "node:test";
import { catalogues, english } from "../../scripts/words/catalogues.mjs";
import { Member } from "../support/member.mjs";
import { Server } from "../support/server.mjs";
import { PlainClient, ScreenClient } from "../support/terminal.mjs";
import { until } from "../support/wait.mjs";

const NAMES = /Ana|Ben|Cy|Di|Tileturn/g;
const CODES_AND_LINKS = /http\S+|\b[A-Z0-9]{6}\b|^[\w=&#]{8,}$/gm;
const LIST_WORDS = ["and", "or"]; // From ICU, which has no accented English.
const TYPED = /"dance"|"Zed"|"5 8"|--address|--public-url/g;

/** In en-XA every letter of the catalogue is accented, so these words have not come from it. */
function plainWordsIn(text) {
  const rest = text.replace(CODES_AND_LINKS, "").replace(NAMES, "").replace(TYPED, "");
  return (rest.match(/[a-z]{2,}/gi) ?? []).filter((word) => !LIST_WORDS.includes(word));
}

/** What is typed stands in a column of its own in the help. */
const withoutForms = {
  inLines: (text) => text.replace(/^ {2}[^:\n]+:/gm, ""),
  onScreen: (text) => text.replace(/^(.{6} )[a-z].{0,25}/gm, "$1").replace(/^ Tab /m, ""),
};

/** The longest stretch of a message that has no argument in it, in en-XA. */
function fragmentOf(key) {
  const stretches = catalogues["en-XA"][key].split(/[{}#']/).filter((stretch) => !/[a-z]/i.test(stretch));
  return stretches.sort((one, other) => other.length - one.length)[0].trim();
}

const hosting = (server, ...flags) => [
  "play",
  "--server",
  server.url,
  "--rules",
  "tabletop",
  "--name",
  "Ana",
  ...flags,
];

const MISTAKES = [
  "dance",
  "5 8",
  "suggest",
  "limit 15",
  "remove Zed",
  "table 1 pause",
  "forward",
  "new 1 2 3/4 5 5/7 8 0",
  "build 8 1",
];
const LOBBY = [
  "help",
  "board",
  "add Cy, Di",
  "reorder Di",
  "rename Di to Ben",
  "remove Ben",
  "lock",
  "unlock",
  "limit 90s",
  "preview",
  "key",
  "hostlink",
  "seatlink Ana",
  "invite",
];
const PLAY = [
  "start",
  "1",
  "4",
  "undo",
  "row 2",
  ...["plan 4", "plans", "see", "row 2", "undo", "hint", "1", "live", "withdraw", "back", "live"],
  ...["point 5", "wait", "allow votes", "bell", "mute", "colours", "target", "follow"],
  "where 5",
  "pass",
  "coach",
  "coach move",
  "pause",
  "resume",
  "extend 5m",
  "skip",
  "status",
  "hint",
  "stop",
];
const AFTERWARDS = [
  "look back",
  "look back together",
  "forward",
  "walk finish",
  "reveal",
  "step last",
  "close",
  "review",
  "review moves",
  "review 1",
  "last",
  "review 99",
  ...["review analysis", "review analysis 1", "rounds", "share", "times"],
  "next round",
];

test("line mode says nothing that is not in the catalogue", async (t) => {
  const server = await Server.start(t);
  const play = async (...flags) => {
    const lines = [...MISTAKES, ...LOBBY, ...PLAY, ...AFTERWARDS].join("\n");
    const { status, output, errors } = await PlainClient.run(t, hosting(server, ...flags), lines);
    assert.equal(status, 0, errors);
    return withoutForms.inLines(output);
  };
  const marked = await play("--lang", "en-XA");
  assert.deepEqual(plainWordsIn(marked), [], marked);
  for (const key of ["terminal.help.quit", "terminal.coach.says", "terminal.review.boardBefore"])
    assert.ok(marked.includes(fragmentOf(key)), key);

  // The same check does find the words of a visit in English.
  const plain = await play();
  assert.ok(plainWordsIn(plain).includes("review"));
  assert.equal(marked.split("\n").length, plain.split("\n").length);
});

test("nor does it in a workshop, or when the connection is lost", async (t) => {
  const server = await Server.start(t);
  const workshop = await server.createWorkshop({ rules: "tabletop", tables: 2 });
  const env = { TILETURN_LANG: "en-XA" };
  const host = new PlainClient(t, ["join", `${workshop.url}#host=${workshop.hostToken}`], { env });
  await host.says(fragmentOf("terminal.offer.tables"));
  const ben = new PlainClient(t, ["join", workshop.url, "--name", "Ben"], { env });
  await host.says(fragmentOf("terminal.table.satDown"));
  host.type("help", "move Ben to 2", "show tables", "start");
  await ben.says("   7   5   8");
  ben.type("call", "5", "8");
  await host.says(fragmentOf("terminal.table.solved").replace(/\.$/, ""));
  await server.restart();
  for (const client of [host, ben]) await client.says(fragmentOf("connection.back"));
  host.type("pause", "tables", "table 2", "status", "table 9", "table 2 call off", "quit");
  ben.type("quit");
  for (const client of [host, ben]) {
    assert.equal(await client.exited(), 0);
    assert.deepEqual(plainWordsIn(withoutForms.inLines(client.output)), [], client.output);
  }
});

/** Waits for a screen that has that message, and no plain word anywhere. */
function showsOnlyMarked(client, key, prepare = (text) => text) {
  const isRight = (screen) => screen.includes(fragmentOf(key)) && plainWordsIn(prepare(screen)).length === 0;
  return until(
    () => isRight(client.screen()),
    () => `"${english[key]}" and none of [${plainWordsIn(prepare(client.screen()))}] on:\n${client.screen()}`,
  );
}

test("the full screen shows nothing that is not in the catalogue", async (t) => {
  const room = await (await Server.start(t)).createRoom({ rules: "tabletop", turnLength: 9 });
  const args = ["join", room.url, "--host-token", room.hostToken, "--name", "Ana", "--lang", "en-XA"];
  const ana = new ScreenClient(t, args, { columns: 100 });
  await showsOnlyMarked(ana, "terminal.phase.mayStart");
  await Member.player(room, "Ben");
  await ana.shows("Ben");
  for (const [keys, key] of [
    [["?"], "terminal.help.build"],
    [["Right"], "terminal.help.people"],
    [["Right"], "terminal.help.analysis"],
    [["Right"], "terminal.help.follow"],
    [["Right"], "terminal.help.quit"],
  ]) {
    ana.keys(...keys);
    await showsOnlyMarked(ana, key, withoutForms.onScreen);
  }
  for (const [keys, key] of [
    [["x", "v"], "terminal.secret.start"],
    [["x", "e", "1"], "terminal.build.cannotMove"],
    [["q", "r"], "terminal.ask.remove"],
    [["x", ":"], "terminal.guide.commandLine"],
    [["Enter", "s"], "terminal.guide.slide"],
    [["4", "i"], "terminal.coach.legend"],
    [["Tab"], "terminal.keys.offer"],
    [["Tab", "v"], "terminal.past.caption"],
    [["v", ".", "b"], "terminal.signal.reacts"],
    [["x"], "terminal.ask.endRound"],
    [["y"], "terminal.guide.ended"],
    [["w"], "terminal.guide.steering"],
    [["x"], "terminal.keys.review"],
    [["v"], "terminal.keys.analysis"],
    [["a"], "terminal.review.legend"],
    [["a", "s"], "terminal.review.title"],
  ]) {
    ana.keys(...keys);
    await showsOnlyMarked(ana, key);
  }
});

test("nor does a workshop's overview, which in English fails the same check", async (t) => {
  const workshop = await (await Server.start(t)).createWorkshop({ rules: "tabletop", tables: 2 });
  const args = ["join", `${workshop.url}#host=${workshop.hostToken}`];
  const [marked, plain] = [new ScreenClient(t, [...args, "--lang", "en-XA"]), new ScreenClient(t, args)];
  const ben = await Member.player(workshop, "Ben");
  await showsOnlyMarked(marked, "terminal.overview.players");
  marked.keys("s");
  await ben.sees(({ phase }) => phase === "playing");
  await ben.do("help", { wanted: true });
  await showsOnlyMarked(marked, "terminal.overview.help");
  await plain.shows("HELP");
  assert.ok(plainWordsIn(plain.screen()).includes("HELP"));
});

test("a language that there is none of is refused", async (t) => {
  const { status, errors } = await PlainClient.run(t, ["play"], "", { env: { TILETURN_LANG: "tlh" } });
  assert.match(errors, /--lang must be .*"tlh".*TILETURN_LANG/);
  assert.equal(status, 2);
});

test("a terminal speaks its locale's language, but for Arabic, and a pipe speaks English", async (t) => {
  const server = await Server.start(t);
  const localeOf = (name) => ({
    env: { LC_ALL: "", LC_CTYPE: "C.UTF-8", LANG: "C.UTF-8", LC_MESSAGES: name },
  });
  for (const [name, tag] of [
    ["de_AT.UTF-8", "de"],
    ["zh_CN.UTF-8", "zh-Hans"],
    ["ar_EG.UTF-8", "en"],
    ["ca_ES.UTF-8", "en"],
  ]) {
    const client = new ScreenClient(t, hosting(server), localeOf(name));
    await client.shows(catalogues[tag]["terminal.phase.mayStart"]);
  }
  const piped = await PlainClient.run(t, hosting(server), "start\n1\n", localeOf("de_AT.UTF-8"));
  assert.match(piped.output, /Your turn|Put the tiles/);
});

test("every language can say all that a visit needs", async (t) => {
  const server = await Server.start(t);
  const lines = [...MISTAKES, ...LOBBY, ...PLAY, ...AFTERWARDS].join("\n");
  for (const tag of Object.keys(catalogues).filter((tag) => !/^(en|ar)/.test(tag))) {
    const { status, output, errors } = await PlainClient.run(t, hosting(server, "--lang", tag), lines);
    assert.equal(status, 0, errors);
    assert.ok(output.includes(catalogues[tag]["terminal.help.quit"]), tag);
    assert.doesNotMatch(output, /TILES|WHO|WER WER/, tag);
    // A message that ICU cannot format comes out as its key, and an argument that it lacks in braces.
    assert.doesNotMatch(output, /\b[a-z]+\.[a-z]+\.[a-z]\w+|\{\w+\}/, tag);
  }
});
