import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Readable } from "node:stream";
import { test } from "node:test";
import { operate } from "../support/host-link.mjs";
import { jpeg } from "../support/jpeg.mjs";
import { Member } from "../support/member.mjs";
import { assertShowsPhoto, getPhoto, LARGEST_PHOTO, putPhoto } from "../support/photos.mjs";
import { bearer, erase, Server, scratchFolder } from "../support/server.mjs";
import { until } from "../support/wait.mjs";

test("a class's photo reaches its tables and nobody else, outlasts a backup, and goes with the class", async (t) => {
  const server = await Server.start(t);
  const workshop = await server.createWorkshop({ size: 3, tables: 1, picture: "train", series: [{}, {}] });
  const [host, ana] = [await Member.host(workshop), await Member.player(workshop, "Ana")];
  assert.equal((await getPhoto(server, ana.room, ana.token)).status, 404);
  assert.equal((await host.send("adjust", { picture: "own" })).code, "bad_settings");
  assert.equal((await putPhoto(server, { ...workshop, hostToken: ana.token }, jpeg())).status, 401);
  assert.equal((await putPhoto(server, workshop.tables[0], jpeg())).status, 400);

  assert.equal((await putPhoto(server, workshop, LARGEST_PHOTO)).status, 204);
  await ana.sees(({ settings, photo }) => settings.picture === "own" && photo === host.state.photo);
  await host.do("newPuzzle");
  const [added] = (await host.do("addTables", { count: 1 })).rooms;
  const ben = await Member.player(server.room(added), "Ben");
  const watcher = await Member.spectator(server.room((await host.do("watchLink")).code));
  for (const { room, token } of [host, ana, ben, watcher])
    await assertShowsPhoto(server, room, token, LARGEST_PHOTO);
  const stranger = await Member.host(await server.createRoom());
  for (const token of ["", stranger.token]) assert.equal((await getPhoto(server, added, token)).status, 401);
  const { setup } = (
    await (await server.fetch(`/api/rooms/${workshop.code}`, bearer(workshop.hostToken))).json()
  ).hosting;
  assert.equal(
    (await Member.host(await server.createWorkshop({ ...setup, tables: 1 }))).state.settings.picture,
    null,
  );

  const database = join(scratchFolder(t), "copy.db");
  operate(server, "--backup", database);
  await assertShowsPhoto(await Server.start(t, [], { database }), ana.room, ana.token, LARGEST_PHOTO);
  await host.do("adjust", { picture: null });
  assert.equal((await getPhoto(server, ana.room, ana.token)).status, 404);

  const trace = LARGEST_PHOTO.toString("base64").slice(100, 160);
  const isOnDisk = () =>
    ["", "-wal"].some((end) => readFileSync(server.database + end, "latin1").includes(trace));
  assert.ok(isOnDisk());
  await erase(server, workshop, workshop.hostToken);
  await until(() => !isOnDisk(), "the photo to leave the disk");
});

test("a photo must be a JPEG of a size that a phone can hold, and there can be only so many", async (t) => {
  const server = await Server.start(t);
  const room = await server.createRoom();
  const tooLong = jpeg({ bytes: 256 * 1024 + 1 });
  for (const [body, status, cause] of [
    ["", 400, /must be a JPEG/],
    ["<svg onload='alert(1)'/>", 400, /must be a JPEG/],
    [jpeg().subarray(0, 90), 400, /must be a JPEG/],
    [jpeg({ side: 2049 }), 400, /at most 2048 pixels/],
    [tooLong, 413, /limit of 262144/],
    [Readable.from([tooLong]), 413, /limit of 262144/],
  ]) {
    const response = await putPhoto(server, room, body);
    assert.equal(response.status, status);
    assert.match((await response.json()).error.message, cause);
  }
  const chunked = { method: "POST", body: Readable.from([Buffer.alloc(17_000, " ")]), duplex: "half" };
  assert.equal((await server.fetch("/api/rooms", chunked)).status, 413);

  const statuses = [];
  for (let seed = 0; seed < 41; seed++) {
    const photo = jpeg({ seed, bytes: 200 + seed });
    statuses.push((await putPhoto(server, room, photo, { "x-forwarded-for": "203.0.113.7" })).status);
    if (seed < 3) await assertShowsPhoto(server, room.code, room.hostToken, photo);
  }
  assert.deepEqual(statuses.slice(0, 40), [...Array(10).fill(204), ...Array(30).fill(400)]);
  await until(
    async () => (await putPhoto(server, room, jpeg(), { "x-forwarded-for": "203.0.113.7" })).status === 429,
  );
});
