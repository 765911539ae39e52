import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Member } from "../support/member.mjs";
import { Server } from "../support/server.mjs";
import { PlainClient } from "../support/terminal.mjs";

test("help and version go to stdout", async (t) => {
  for (const [args, wanted] of [
    [["--version"], /^tileturn \d+\.\d+\.\d+\n$/],
    [["--help"], /play[\s\S]*join/],
    [["play", "--help"], /--turn-length/],
    [["join", "--help"], /TILETURN_HOST_TOKEN/],
  ]) {
    const { status, output } = await PlainClient.run(t, args);
    assert.equal(status, 0);
    assert.match(output, wanted);
  }
});

test("each command's help has examples of it", async (t) => {
  for (const command of ["", "play", "join", "delete", "times", "solve", "check", "shuffle"]) {
    const { output } = await PlainClient.run(t, [command, "--help"].filter(Boolean));
    assert.match(output, new RegExp(`^Examples:\\n +tileturn ${command}`, "m"));
  }
});

test("a link or a code needs no command, and a mistyped command is not taken for a code", async (t) => {
  const server = await Server.start(t);
  const room = await server.createRoom();
  const host = new PlainClient(t, [`${room.url}#host=${room.hostToken}`]);
  await host.says("You are the host");
  assert.match(readFileSync(`/proc/${host.process.pid}/cmdline`, "utf8"), /tileturn\0+$/);
  const { output } = await PlainClient.run(t, [room.code, "--server", server.url, "--name", "Ana"]);
  assert.match(output, /playing as Ana/);
  assert.equal((await PlainClient.run(t, ["solver", "--server", `127.0.0.1:${server.port}`])).status, 2);
});

test("bad input fails with its cause on stderr", async (t) => {
  const server = await Server.start(t);
  const room = await server.createRoom();
  const play = ["play", "--server", server.url];
  const refuses = async (args, cause) => {
    const { status, output, errors } = await PlainClient.run(t, args);
    assert.ok(status === 1 || status === 2, `${args}: ${status}`);
    assert.equal(output, "");
    assert.match(errors, cause);
  };
  await refuses([], /play, join, solve/);
  await refuses(["dance"], /dance/);
  await refuses(["join"], /ROOM-URL/);
  await refuses(["join", server.url], /is not a room/);
  await refuses(["join", room.url.replace("http", "https")], /does not speak TLS/);
  await refuses(["join", `${server.url}/r/AAAAAA`], /no room/i);
  await refuses(["join", room.url, "--host-token", "wrong"], /token/i);
  await refuses(["join", room.url, "--name", " "], /--name must have 1 to 40/);
  await refuses([...play, "--size", "6"], /--size must be .* 3 to 5/);
  await refuses([...play, "--rules", "chess"], /classic or tabletop/);
  await refuses([...play, "--board", "1 2 3/4 5 5/7 8 0"], /5 is there twice/);
  await refuses([...play, "--board", "2 1 3/4 5 6/7 8 0"], /unsolvable/);
  await refuses(["play", "--server", `${server.url}/elsewhere`], /not the address of a Tileturn server/);
  await server.stop();
  await refuses(play, /Cannot reach .* connection refused/);
});

test("an invitation that only this machine can follow says how to let others in", async (t) => {
  const outputWith = async (flags) => {
    const { url } = await Server.start(t, flags);
    return (await PlainClient.run(t, ["play", "--server", url], "invite\nwatchlink\n")).output;
  };
  const remedy = /To let others in, run the server with --address 0\.0\.0\.0, or --public-url/g;
  assert.equal((await outputWith([])).match(remedy).length, 3, "on arrival, and for each link");
  const published = await outputWith(["--public-url", "https://tiles.test"]);
  assert.match(published, /Invite others: https:\/\/tiles\.test\/r\/\w+\n/);
  assert.doesNotMatch(published, /let others in/);
});

test("play makes a room with every setting, and shows its invitation", async (t) => {
  const server = await Server.start(t);
  const flags = "--rules tabletop --size 5 --puzzle uniform --slides line --undo rewind --turn-length 7";
  const args = `play --server ${server.url} ${flags} --time-limit none --no-hints --grace 9 --solo --votes --no-signals`;
  const { output } = await PlainClient.run(t, args.split(" "));
  const [, code] = output.match(/Invite others: http:\S+\/r\/(\w+)/);
  const { state } = await Member.spectator(server.room(code));
  assert.deepEqual(state.settings, {
    rules: "tabletop",
    size: 5,
    slides: "line",
    undo: "rewind",
    timeLimit: null,
    turnLength: 7,
    hints: false,
    grace: 9,
    startOn: "firstMove",
    privateLogs: false,
    coach: false,
    signals: false,
    votes: true,
    seats: 4,
    title: null,
    picture: null,
  });
  assert.equal(state.players[0].name, "login");
});

test("a bare code joins, with a host token from the environment", async (t) => {
  const server = await Server.start(t);
  const room = await server.createRoom();
  const args = ["join", room.code.toLowerCase(), "--server", `127.0.0.1:${server.port}`];
  const { output } = await PlainClient.run(t, args, "start\n", {
    env: { TILETURN_HOST_TOKEN: room.hostToken },
  });
  assert.match(output, /You are the host[\s\S]*Play started/);
  assert.ok(!output.includes(room.hostToken));
});
