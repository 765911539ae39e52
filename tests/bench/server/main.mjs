import { existsSync, writeFileSync } from "node:fs";
import { cpus } from "node:os";
import { dirname } from "node:path";
import { parseArgs } from "node:util";
import { chartOf } from "./chart.mjs";
import { SCENARIOS } from "./scenarios.mjs";

const USAGE = `scripts/bench server [SCENARIO] [options]
${Object.entries(SCENARIOS)
  .map(([name, { about }]) => `  ${name.padEnd(14)}${about}`)
  .join("\n")}

  --json        Prints every figure, in place of a table
  --runs N      Gives the median of that many
  --quick       A fiftieth of each count and time, once: it only shows that the benchmark runs
  --chart FILE  Draws the figures of cost, the default scenario, as SVG`;

function refuse(cause) {
  console.error(`${cause}\n${USAGE}`);
  process.exit(2);
}

function readArguments() {
  const [flag, text] = [{ type: "boolean" }, { type: "string" }];
  try {
    return parseArgs({
      options: { json: flag, quick: flag, help: { ...flag, short: "h" }, runs: text, chart: text },
      allowPositionals: true,
    });
  } catch (error) {
    refuse(error.message);
  }
}

function tableOf(rows, columns) {
  const line = (cells) => `| ${cells.join(" | ")} |`;
  const rounded = (value) =>
    value === undefined
      ? ""
      : value.toFixed(Number.isInteger(value) || value >= 100 ? 0 : value >= 3 ? 1 : 2);
  const heads = ["", ...Object.keys(columns)];
  const body = Object.entries(rows).map(([name, row]) =>
    line([name, ...Object.values(columns).map((cell) => rounded(cell(row, rows)))]),
  );
  return [line(heads), `${"|---".repeat(heads.length)}|`, ...body].join("\n");
}

const { values, positionals } = readArguments();
const name = positionals.join(" ") || "cost";
if (values.help) {
  console.log(USAGE);
  process.exit(0);
}
if (!Object.hasOwn(SCENARIOS, name)) refuse(`There is no scenario "${name}".`);
if (values.runs !== undefined && !/^[1-9]\d?$/.test(values.runs)) refuse("--runs must be from 1 to 99.");
if (values.chart && name !== "cost") refuse("Only cost has a chart.");
if (values.chart && !existsSync(dirname(values.chart)))
  refuse(`There is no folder ${dirname(values.chart)}.`);

const { run, runs, columns } = SCENARIOS[name];
const rows = await run({
  runs: Number(values.runs ?? (values.quick ? 1 : runs)),
  share: values.quick ? 0.02 : 1,
});
console.log(values.json ? JSON.stringify(rows) : tableOf(rows, columns));
console.error(
  `\n${cpus().length} × ${cpus()[0].model}, Node ${process.version}. Only Tileturn stores its moves.`,
);
if (values.quick) console.error("These figures mean nothing: --quick only shows that the benchmark runs.");
if (values.chart) writeFileSync(values.chart, chartOf(rows));
