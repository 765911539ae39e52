import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { existsSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { promisify } from "node:util";
import { ROOT, Server } from "../support/server.mjs";
import { makeRooms } from "./rooms.mjs";

const TREE = process.env.CLEAN_SYSTEM ?? assert.fail("Run this with scripts/try-upgrade");
const DATABASE = "/var/lib/tileturn/rooms.db";

async function inSystem(command) {
  const enter = 'root=$0; source "$root/scripts/lib/roots.sh"; enter_system "$1" sh -ec "$2"';
  return (await promisify(execFile)("bash", ["-c", enter, ROOT, TREE, command])).stdout.trim();
}

const install = (file) =>
  inSystem(`DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends ${file}`);

const installedFiles = async () => (await inSystem("dpkg --listfiles tileturn")).split("\n");

test("apt upgrades the old package, and its rooms are whole", async (t) => {
  await inSystem("apt-get update -qq");
  await install("/tmp/old.deb");
  const oldFiles = await installedFiles();
  mkdirSync(join(TREE, "var/lib/tileturn")); // As systemd would.
  const server = await Server.start(t, [], {
    // Unlike enter_system, this leaves the server as the process that gets our signals.
    launcher: ["unshare", "--mount-proc", `--root=${TREE}`, "env", "-i", "XDG_CACHE_HOME=/var/cache"],
    binary: "/usr/bin/tileturn-server",
    database: DATABASE,
  });
  const checkRooms = await makeRooms(t, server);

  // Given a file, apt also "upgrades" to another build of the same version, which a repository would never offer.
  const versionOf = (file) => inSystem(`dpkg-deb --field ${file} Version`);
  const [from, to] = [await versionOf("/tmp/old.deb"), await versionOf("/tmp/new.deb")];
  await t.test("the version is higher", () => inSystem(`dpkg --compare-versions ${to} gt ${from}`));
  assert.match(await install("/tmp/new.deb"), /^1 upgraded, /m);
  assert.equal(await inSystem("dpkg --verify tileturn"), "");
  const newFiles = await installedFiles();
  const leftBehind = oldFiles.filter((file) => !newFiles.includes(file) && existsSync(join(TREE, file)));
  assert.deepEqual(leftBehind, []);

  await server.restart(); // As the package has systemd do.
  await checkRooms();
  await inSystem(`tileturn-server --db ${DATABASE} --check`);
});
