import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import * as fs from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { Member } from "../support/member.mjs";
import { runServer, SERVER_BINARY, Server, scratchFolder, sql } from "../support/server.mjs";
import { until } from "../support/wait.mjs";

/** Large enough that a copy can be caught half made. */
async function largeDatabase(t) {
  const server = await Server.start(t);
  await Member.host(await server.createRoom(), "Ana");
  await server.stop();
  sql(server.database, "CREATE TABLE filler AS SELECT randomblob(4000) FROM generate_series(1, 8000)");
  return server.database;
}

/** Without /proc a file with no name could never be given one, so the server does as it would on FAT or NFS. */
const WITHOUT_PROC = [
  "unshare",
  "--map-root-user",
  "--mount",
  "sh",
  "-c",
  'mount -t tmpfs none /proc && exec "$@"',
  "-",
];
const canHideProc =
  spawnSync(WITHOUT_PROC[0], [...WITHOUT_PROC.slice(1), SERVER_BINARY, "--version"]).status === 0;

function bytesCopied(pid, folder) {
  try {
    const files = fs.readdirSync(`/proc/${pid}/fd`).map((number) => `/proc/${pid}/fd/${number}`);
    const copies = files.filter((file) => fs.readlinkSync(file).startsWith(`${folder}/`));
    return Math.max(0, ...copies.map((file) => fs.statSync(file).size));
  } catch {
    return 0; // It closed one meanwhile.
  }
}

/** Begins a backup to monday.db, and freezes it with part of the copy written. `resume` gives how it ended. */
async function halfMade(t, database, launcher) {
  const folder = fs.realpathSync(scratchFolder(t));
  const [program, ...args] = [
    ...launcher,
    SERVER_BINARY,
    "--db",
    database,
    "--backup",
    join(folder, "monday.db"),
  ];
  const backup = spawn(program, args, { stdio: "ignore" });
  const exit = once(backup, "exit");
  t.after(() => backup.kill("SIGKILL"));
  const isOver = () => backup.exitCode !== null || fs.existsSync(join(folder, "monday.db"));
  const isFrozen = () => /\) T /.test(fs.readFileSync(`/proc/${backup.pid}/stat`, "utf8"));
  await until(async () => {
    backup.kill("SIGCONT");
    await sleep(2);
    backup.kill("SIGSTOP");
    await until(() => isOver() || isFrozen());
    return isOver() || bytesCopied(backup.pid, folder) > 100_000;
  });
  assert.ok(!backup.exitCode, "The backup failed.");
  if (isOver()) return halfMade(t, database, launcher); // It finished within one step.
  const resume = async (signal = "SIGCONT") => {
    backup.kill(signal);
    backup.kill("SIGCONT");
    const [status, cause] = await exit;
    return status ?? cause;
  };
  return { folder, resume };
}

const backUp = (database, folder) => runServer(["--db", database, "--backup", join(folder, "tuesday.db")]);
const filesIn = (folder) => fs.readdirSync(folder).sort();

for (const [where, launcher, skip] of [
  ["", [], false],
  [", where a file needs a name", WITHOUT_PROC, !canHideProc],
]) {
  test(`an interrupted backup leaves nothing${where}`, { skip }, async (t) => {
    const database = await largeDatabase(t);
    for (const signal of ["SIGINT", "SIGTERM", "SIGHUP", "SIGKILL"]) {
      const { folder, resume } = await halfMade(t, database, launcher);
      assert.equal(await resume(signal), signal);
      if (signal === "SIGKILL" && launcher === WITHOUT_PROC) {
        assert.match(filesIn(folder).join(), /^monday\.db\.partial-\d+$/);
        assert.equal(backUp(database, folder).status, 0);
        assert.deepEqual(filesIn(folder), ["tuesday.db"]);
      } else {
        assert.deepEqual(filesIn(folder), [], signal);
      }
    }
  });

  test(`a backup spares a file that appears meanwhile${where}`, { skip }, async (t) => {
    const { folder, resume } = await halfMade(t, await largeDatabase(t), launcher);
    fs.writeFileSync(join(folder, "monday.db"), "Mine");
    assert.equal(await resume(), 1);
    assert.deepEqual(filesIn(folder), ["monday.db"]);
    assert.equal(fs.readFileSync(join(folder, "monday.db"), "utf8"), "Mine");
  });

  test(`two backups into one folder both finish${where}`, { skip }, async (t) => {
    const database = await largeDatabase(t);
    const { folder, resume } = await halfMade(t, database, launcher);
    assert.equal(backUp(database, folder).status, 0);
    assert.equal(await resume(), 0);
    assert.deepEqual(filesIn(folder), ["monday.db", "tuesday.db"]);
    assert.equal(
      sql(join(folder, "monday.db"), "PRAGMA integrity_check; SELECT count(*) FROM filler"),
      "ok\n8000",
    );
  });
}

test("a backup clears the partial copies that nobody is making, and no other file", async (t) => {
  const server = await Server.start(t);
  await server.stop();
  const folder = scratchFolder(t);
  const gone = spawnSync("true").pid;
  const place = (name, content = fs.readFileSync(server.database)) => {
    fs.writeFileSync(join(folder, name), content);
    return name;
  };
  place(`monday.db.partial-${gone}`);
  place(`monday.db.partial-${gone}-journal`, "");
  place(`headless.db.partial-${gone}`, Buffer.concat([Buffer.alloc(4096), Buffer.from("Ana")]));
  fs.utimesSync(join(folder, place(`number-reused.db.partial-${process.pid}`)), 0, 0);
  const kept = [
    place(`source.db.partial-${gone}`),
    place(`under-way.db.partial-${process.pid}`),
    place(`film.mp4.partial-${gone}`, "Another program's"),
    place("monday.db.partial-old"),
  ];
  assert.equal(backUp(join(folder, kept[0]), folder).status, 0);
  assert.deepEqual(
    filesIn(folder).filter((name) => !/-(wal|shm)$/.test(name)),
    [...kept, "tuesday.db"].sort(),
  );
});

test("a backup replaces no link, and leaves nothing when the disk takes no more", async (t) => {
  const database = await largeDatabase(t);
  const folder = scratchFolder(t);
  fs.symlinkSync("nowhere", join(folder, "tuesday.db"));
  assert.match(backUp(database, folder).stderr, /is there already/);
  assert.match(backUp(database, join(folder, "missing")).stderr, /\/missing: No such file/);
  const flags = ["--db", database, "--backup", join(folder, "monday.db")];
  const { status, stderr } = spawnSync("prlimit", ["--fsize=1000000", SERVER_BINARY, ...flags], {
    encoding: "utf8",
  });
  assert.equal(status, 1);
  assert.match(stderr, /disk I\/O error/);
  assert.deepEqual(filesIn(folder), ["tuesday.db"]);
});
