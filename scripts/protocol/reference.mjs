/** @import { Description, Schema } from "./description.mjs" */
import { fieldsOf, nameIn, unionIn } from "./description.mjs";

/** @type {Record<string, string>} */
const IN_A_WORKSHOP = { seat: "", room: "Itself", roomOrTable: "Either", table: "A table", allTables: "All" };

/** @param {string[]} headings @param {string[][]} rows */
const table = (headings, rows) =>
  [headings, headings.map(() => "---"), ...rows].map((cells) => `|${cells.join("|")}|`).join("\n");

/** @param {Schema} command */
function needs({ oneOf, anyOf }) {
  const names = (oneOf ?? anyOf)?.map(({ required }) => `\`${required}\``);
  return names ? ` Needs ${names.join(" or ")}${oneOf ? "" : ", or both"}.` : "";
}

/** The Markdown of every message's fields. @param {Description} description */
export function referenceFile({ definitions, join, commands, serverMessages, bodies, errorCauses, choices }) {
  /** @param {Schema} schema @returns {string} */
  function typeOf(schema) {
    const name = nameIn(schema);
    const values = definitions[name]?.enum;
    if (values && values.length < 10) return values.map((value) => `\`${value}\``).join("/");
    if (schema.items) return `[${typeOf(schema.items)}]`;
    if (schema.maximum) return [...new Set([schema.minimum, schema.maximum])].join("–");
    return name || (unionIn(schema)?.map(typeOf).join("/") ?? String(schema.type));
  }

  /** @param {Schema} schema @param {string[]} [implied] */
  const fieldList = (schema, implied = []) =>
    fieldsOf(schema)
      .filter(({ name, field }) => !field.const && !implied.includes(name))
      .map(({ name, field, isOptional }) => {
        const line = `\`${name}${isOptional ? "?" : ""}\`: ${typeOf(field)}${field.description ? `. ${field.description}` : ""}`;
        return field.$comment ? `*${field.$comment}*<br>${line}` : line;
      })
      .join("<br>");

  const listed = new Set(["settings", "settingsChange", "stateChanges", "workshopRequest"]);
  /** @param {string[]} names */
  const objects = (names) =>
    table(
      ["Name", "Fields"],
      names.map((name) => {
        listed.add(name);
        const schema = definitions[name];
        const { description = "", properties } = schema;
        return [
          `${properties?.type?.const ? `\`${properties.type.const}\`` : name}${description && `<br>${description}`}`,
          fieldList(schema),
        ];
      }),
    );

  const moverFields = Object.keys(
    commands.find(({ properties }) => properties?.type.const === "pass")?.properties ?? {},
  );
  const commandRows = commands.map((command) => [
    `\`${command.properties?.type.const}\``,
    `${command.description}${needs(command)}`,
    fieldList(command, command.properties?.helper ? moverFields : ["id", "table"]),
    IN_A_WORKSHOP[command.$comment ?? ""],
  ]);
  const settingRows = fieldsOf(definitions.settingsChange).map(({ name, field }) => [
    `\`${name}\``,
    typeOf(field),
    ...choices.ruleSets.map(({ settings, puzzle }) => `\`${name === "puzzle" ? puzzle : settings[name]}\``),
    field.description ?? "",
  ]);
  const [namedPuzzle, ...otherPuzzles] = definitions.puzzle.oneOf ?? [];

  return `# Protocol reference

Fields marked \`?\` may be absent, and \`[…]\` is a list. [The guide](README.md) says how the messages fit together.

## From a client

${table(["Name", "Fields"], [["`join`", fieldList(join)]])}

Every command has an \`id\`. Sent to a workshop, it goes where the last column says; for \`All\` and \`Either\`, \`table\` picks one table.

${table(["Command", "From", "Fields", "Workshop"], commandRows)}

${table(["The mover's commands also take"], [[fieldList(commands.find(({ properties }) => properties?.type.const === "pass") ?? {}, ["id"])]])}

## Settings

${table(["Setting", "Values", ...choices.ruleSets.map(({ settings }) => String(settings.rules)), ""], settingRows)}

${table(["A puzzle is one of"], [[typeOf(namedPuzzle)], ...otherPuzzles.map((kind) => [fieldList(kind)])])}

## From the server

${objects(serverMessages.map(nameIn))}

## Events

${objects((definitions.roomEvent.oneOf ?? []).map(nameIn))}

## HTTP bodies

${objects(bodies.map(nameIn).filter((name) => !listed.has(name)))}

## State and other values

${objects(["state", ...Object.keys(definitions).filter((name) => name !== "state" && definitions[name].properties && !listed.has(name))])}

## Error codes

${table(
  ["Code", "Cause"],
  (definitions.errorCode.enum ?? []).map((code) => [`\`${code}\``, errorCauses[code]]),
)}
`;
}
