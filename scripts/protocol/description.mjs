import { execFileSync } from "node:child_process";

/**
 * @typedef {object} Schema As much of JSON Schema as describe.cpp writes.
 * @property {string} [$ref]
 * @property {string} [$comment]
 * @property {string} [description]
 * @property {string} [type]
 * @property {string} [const]
 * @property {string[]} [enum]
 * @property {number} [minimum]
 * @property {number} [maximum]
 * @property {Schema} [items]
 * @property {Schema[]} [anyOf]
 * @property {Schema[]} [oneOf]
 * @property {Record<string, Schema>} [properties]
 * @property {string[]} [required]
 * @property {Schema | false} [additionalProperties]
 *
 * @typedef {object} Description
 * @property {Record<string, Schema>} definitions
 * @property {Schema} join
 * @property {Schema[]} commands
 * @property {Schema[]} serverMessages
 * @property {Schema[]} bodies
 * @property {Record<string, string>} errorCauses
 * @property {{ruleSets: {settings: Record<string, unknown>, puzzle: unknown}[]}} choices
 */

/** @param {string} program The built describe-protocol. @returns {Description} */
export const describe = (program) => JSON.parse(execFileSync(program, { encoding: "utf8" }));

/** The name of the definition that a schema refers to, or "". @param {Schema} schema */
export const nameIn = (schema) => schema.$ref?.split("/").at(-1) ?? "";

/** @param {Schema} schema */
export const fieldsOf = (schema) =>
  Object.entries(schema.properties ?? {}).map(([name, field]) => ({
    name,
    field,
    isOptional: !schema.required?.includes(name),
  }));

/** The types that a value may have, if it may have several. @param {Schema} schema */
export const unionIn = (schema) => (schema.type ? undefined : (schema.anyOf ?? schema.oneOf));
