import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import Ajv from "ajv/dist/2020.js";
import { ROOT } from "./server.mjs";

const folder = join(ROOT, "protocol/schemas");
const schemas = readdirSync(folder).map((file) => JSON.parse(readFileSync(join(folder, file), "utf8")));

/** The published schemas let later versions add fields. This version must send none that they leave out. */
function closed(schema) {
  if (schema?.type === "object" && schema.properties) schema.additionalProperties ??= false;
  if (schema && typeof schema === "object") Object.values(schema).forEach(closed);
  return schema;
}

const ajv = new Ajv({ schemas: schemas.map(closed) });

export function isValid(schemaId, value) {
  return ajv.validate(schemaId, value);
}

export function assertValid(schemaId, value) {
  assert.ok(isValid(schemaId, value), `${JSON.stringify(value)}\n${ajv.errorsText()}`);
}
