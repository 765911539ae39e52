// With the built describe-protocol as its argument, writes every file that follows from the protocol's headers.
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { describe } from "./description.mjs";
import { referenceFile } from "./reference.mjs";
import { schemaFiles } from "./schemas.mjs";
import { typesFile } from "./types.mjs";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const NOTICE = "Written by scripts/generate from the headers in protocol/.";

/** @param {string} path @param {string} input */
const formatted = (path, input) =>
  execFileSync(join(ROOT, "node_modules/.bin/biome"), ["format", `--stdin-file-path=${path}`], {
    cwd: ROOT,
    input,
    encoding: "utf8",
  });

/** Their paths from the top of the checkout, and their text. @param {string} program */
export function generatedFiles(program) {
  const description = describe(program);
  const choices = `/** @type {import("./types.js").Choices} */\nexport const CHOICES = ${JSON.stringify(description.choices)};`;
  const sources = [
    ...schemaFiles(description).map(([name, text]) => [`protocol/schemas/${name}`, text]),
    ["protocol/generated/types.js", `// ${NOTICE}\n\n${typesFile(description)}`],
    ["protocol/generated/choices.js", `// ${NOTICE}\n\n${choices}`],
  ];
  return [
    ...sources.map(([path, text]) => [path, formatted(path, text)]),
    ["protocol/reference.md", `<!-- ${NOTICE} -->\n${referenceFile(description)}`],
  ];
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  for (const [path, text] of generatedFiles(process.argv[2])) writeFileSync(join(ROOT, path), text);
}
