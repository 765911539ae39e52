/** @import { Description, Schema } from "./description.mjs" */
import { fieldsOf, nameIn, unionIn } from "./description.mjs";

/** @type {Record<string, string | undefined>} These two would hide the language's own. */
const RENAMED = { error: "ErrorMessage", name: "PersonName" };

/** @param {string} name */
const typeName = (name) => RENAMED[name] ?? name[0].toUpperCase() + name.slice(1);

/** @param {Schema} schema @returns {string} */
function typeOf(schema) {
  if (schema.$ref) return typeName(nameIn(schema));
  const union = unionIn(schema);
  if (union) return union.map(typeOf).join(" | ");
  const values = schema.enum ?? (schema.const && [schema.const]);
  if (values) return values.map((value) => `"${value}"`).join(" | ");
  if (schema.type === "array") return `Array<${schema.items ? typeOf(schema.items) : "unknown"}>`;
  if (schema.type !== "object") return schema.type === "integer" ? "number" : String(schema.type);
  if (!schema.properties)
    return `Record<string, ${schema.additionalProperties ? typeOf(schema.additionalProperties) : "any"}>`;
  const fields = fieldsOf(schema).map(
    ({ name, field, isOptional }) => `${name}${isOptional ? "?" : ""}: ${typeOf(field)}`,
  );
  return `{${fields.join(", ")}}`;
}

/** A module of JSDoc types, for the page and for any other client. @param {Description} description */
export function typesFile({ definitions, join, commands, serverMessages }) {
  const types = [
    ...Object.entries(definitions).map(([name, schema]) => [typeName(name), typeOf(schema)]),
    ["Join", typeOf(join)],
    ["Command", commands.map(typeOf).join("\n *   | ")],
    ["ServerMessage", serverMessages.map(typeOf).join(" | ")],
  ];
  return `/**
${types.map(([name, type]) => ` * @typedef {${type}} ${name}`).join("\n")}
 */

/**
 * A command's own fields.
 * @template {CommandType} Type
 * @typedef {Omit<Extract<Command, {type: Type}>, "type" | "id">} FieldsOf
 */

export {};
`;
}
