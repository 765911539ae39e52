// Plants each bug in a copy of the source, and has the simulator look for it.
import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../support/server.mjs";
import { PLANTED } from "./planted.mjs";

const GAMES = "500";
const copy = join(ROOT, "build/planted");
for (const part of [
  "CMakeLists.txt",
  "client",
  "common",
  "protocol",
  "scripts",
  "server",
  "tests",
  "words",
]) {
  cpSync(join(ROOT, part), join(copy, part), { recursive: true });
}
const cmake = (...args) => execFileSync("cmake", args, { cwd: copy });
cmake("-B", "build", "-G", "Ninja", "-DCMAKE_BUILD_TYPE=Unoptimised", "-DCMAKE_UNITY_BUILD_BATCH_SIZE=6");

/** Gives the first violation, or nothing. */
function simulate(games) {
  cmake("--build", "build", "--target", "simulator");
  const { stdout } = spawnSync(join(copy, "build/tests/simulator"), [games], { encoding: "utf8" });
  return stdout.match(/^Seed \d+: .*/m)?.[0];
}

const innocent = simulate("50");
if (innocent) throw new Error(`With no bug planted: ${innocent}`);
for (const [bug, file, right, wrong] of PLANTED) {
  const source = readFileSync(join(ROOT, file), "utf8");
  writeFileSync(join(copy, file), source.replace(right, wrong));
  const violation = simulate(GAMES);
  writeFileSync(join(copy, file), source);
  console.log(`${violation ? "Caught" : "MISSED"}: ${bug}. ${violation ?? ""}`);
  if (!violation) process.exitCode = 1;
}
