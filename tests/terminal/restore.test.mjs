import assert from "node:assert/strict";
import { constants } from "node:os";
import { test } from "node:test";
import { Member } from "../support/member.mjs";
import { Server } from "../support/server.mjs";
import { ScreenClient } from "../support/terminal.mjs";
import { until } from "../support/wait.mjs";

async function takeOverTerminal(t) {
  const server = await Server.start(t);
  const room = await server.createRoom();
  // A sanitizer would turn a fault's signal into an exit status of its own.
  const client = await ScreenClient.join(t, room, "Ana", { env: { ASAN_OPTIONS: "handle_segv=0" } });
  await client.shows("q quit");
  assert.match(client.modes(), /alternate_on=1 cursor_flag=0 .* mouse_any_flag=1/);
  return { server, room, client };
}

for (const [key, status] of [
  ["q", 0],
  ["C-c", 130],
]) {
  test(`${key} restores the terminal and frees the seat`, async (t) => {
    const { room, client } = await takeOverTerminal(t);
    client.keys(key);
    assert.equal(await client.restored(), status);
    assert.deepEqual((await Member.spectator(room)).state.players, []);
  });
}

for (const signal of ["SIGTERM", "SIGHUP", "SIGQUIT", "SIGABRT", "SIGSEGV"]) {
  test(`${signal} restores the terminal`, async (t) => {
    const { client } = await takeOverTerminal(t);
    process.kill(client.pid, signal);
    assert.equal(await client.restored(), 128 + constants.signals[signal]);
  });
}

test("an error restores the terminal, and is left on it", async (t) => {
  const { server, client } = await takeOverTerminal(t);
  await server.stop();
  server.database += ".empty";
  await server.start();
  assert.equal(await client.restored(), 1);
  assert.match(client.screen(), /tileturn: .*no room/i);
});

test("Ctrl-Z hands the terminal back, and fg takes it again", async (t) => {
  const { client } = await takeOverTerminal(t);
  const fullScreen = client.modes();
  client.keys("C-z");
  assert.equal(await client.restored(), 128 + constants.signals.SIGTSTP);
  client.keys("fg", "Enter");
  await client.shows("q quit");
  await until(() => client.modes() === fullScreen);
  client.click(/q quit/);
  assert.equal(await client.restored(), 0);
});
