// What each version of each database stored, as tests/fixtures/make.mjs wrote it.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Member } from "./member.mjs";
import { bearer, erase, ROOT } from "./server.mjs";

export const FIXTURES = join(ROOT, "tests/fixtures");

export const fixturesEnding = (ending) => readdirSync(FIXTURES).filter((name) => name.endsWith(ending));

/** The server must keep its rooms for ever, since a fixture's grow old. */
export async function assertServesFixture(server, file) {
  const kept = JSON.parse(readFileSync(join(FIXTURES, file.replace(/\w+$/, "json")), "utf8"));
  for (const [path, { token, text }] of Object.entries(kept.downloads)) {
    assert.equal(await (await server.fetch(path, bearer(token))).text(), text);
  }
  const ana = await Member.join(server.room(kept.room.code), kept.room.seat);
  assert.deepEqual(ana.state.board, kept.room.board);
  await ana.do("resume");
  while (ana.state.phase === "playing") await ana.do("hint", { helper: true });

  assert.equal((await erase(server, kept.workshop, kept.workshop.hostToken)).status, 204);
  assert.equal(await server.metric("stored_rooms"), 1);
}
