// The earlier release, as scripts/try-upgrade built it.
import assert from "node:assert/strict";
import { join } from "node:path";
import { SERVER_BINARY, Server } from "../support/server.mjs";

export const OLD = process.env.OLD_RELEASE ?? assert.fail("Run these with scripts/try-upgrade");

// Its own test helpers know its page and run its client. They read this variable as they load, as ours have.
process.env.TILETURN_BIN = join(OLD, "build/bin");
const helper = (name) => import(join(OLD, "tests/support", name));
export const { SERVER_BINARY: OLD_SERVER } = await helper("server.mjs");
export const { PlainClient: OldClient } = await helper("terminal.mjs");
export const { Tab: OldTab } = await helper("browser.mjs");

export const startOld = (t, fields = {}) => Server.start(t, [], { binary: OLD_SERVER, ...fields });

/** Puts the new server on the same port and database. */
export async function upgrade(server) {
  assert.equal(await server.stop(), 0, server.output);
  server.binary = SERVER_BINARY;
  await server.start();
}
