import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { promisify } from "node:util";
import { gunzipSync } from "node:zlib";
import { Member } from "../support/member.mjs";
import { ROOT, Server, scratchFolder } from "../support/server.mjs";

const BUILD = join(ROOT, "build");
const PROGRAMS = ["tileturn", "tileturn-server"];

const run = async (program, args, options) => (await promisify(execFile)(program, args, options)).stdout;

async function assertServesAGame(t, prefix) {
  const server = await Server.start(t, [], { binary: join(prefix, "bin/tileturn-server") });
  assert.match(await (await server.fetch("/")).text(), /<title>Tileturn/);
  const ana = await Member.player(await server.createRoom({ puzzle: "easy", startOn: "firstMove" }), "Ana");
  for (const tile of [5, 8]) await ana.do("slide", { tile });
  assert.equal(ana.state.outcome, "solved");
}

test("cmake --install gives programs with their man pages and completion", async (t) => {
  const prefix = scratchFolder(t);
  await run("cmake", ["--install", BUILD, "--prefix", prefix]);
  await assertServesAGame(t, prefix);
  for (const program of PROGRAMS) {
    const binary = join(prefix, "bin", program);
    assert.match(await run(binary, ["--version"]), new RegExp(`^${program} \\d+\\.\\d+`));
    const page = gunzipSync(readFileSync(join(prefix, `share/man/man1/${program}.1.gz`))).toString();
    const help = await run(binary, program === "tileturn" ? ["play", "--help"] : ["--help"]);
    for (const [flag] of help.matchAll(/--[a-z-]+/g))
      assert.ok(page.replaceAll("\\", "").includes(flag), flag);
  }

  const complete = async (line) => {
    const script = `source share/bash-completion/completions/tileturn; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1))
      _tileturn "bin/$1" "\${@: -1}" "\${@: -2:1}"; echo "\${COMPREPLY[*]}"`;
    return (await run("bash", ["-c", script, "bash", ...line.split(" ")], { cwd: prefix })).trim();
  };
  assert.equal(await complete("tileturn s"), "solve shuffle");
  assert.equal(await complete("tileturn join --w"), "--watch");
  assert.equal(await complete("tileturn play --rules "), "classic tabletop");
  assert.equal(await complete("tileturn-server --log-"), "--log-level --log-format");
  assert.equal(await complete("tileturn-server --log-format j"), "json");
});

test("the .deb names its libraries, and it and the tarball each serve a game", async (t) => {
  const folder = scratchFolder(t);
  await run("cpack", ["-B", folder], { cwd: BUILD });
  const packageOf = (ending) =>
    join(
      folder,
      readdirSync(folder).find((name) => name.endsWith(ending)),
    );
  const depends = await run("dpkg-deb", ["--field", packageOf(".deb"), "Depends"]);
  for (const library of ["libcurl", "libicu", "libncursesw", "libpq", "libsqlite3", "libssl"])
    assert.ok(depends.includes(library), depends);
  await run("dpkg-deb", ["--extract", packageOf(".deb"), join(folder, "deb")]);
  assert.ok(existsSync(join(folder, "deb/usr/lib/systemd/system/tileturn.service")));
  assert.ok(existsSync(join(folder, "deb/usr/share/doc/tileturn/licenses/intl-messageformat/LICENSE.md")));
  await assertServesAGame(t, join(folder, "deb/usr"));
  await run("tar", ["-xf", packageOf(".tar.gz"), "--strip-components=1", "--one-top-level=tarball"], {
    cwd: folder,
  });
  await assertServesAGame(t, join(folder, "tarball"));
});
