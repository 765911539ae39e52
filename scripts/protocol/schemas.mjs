/** @import { Description } from "./description.mjs" */
import { nameIn } from "./description.mjs";

/** @param {string} name */
const defined = (name) => ({ $ref: `#/$defs/${name}` });

/** The four published JSON Schemas, by their files' names. Definitions keep the names under which they were released.
 * @param {Description} description
 */
export function schemaFiles({ definitions, join, commands, serverMessages, bodies }) {
  const files = {
    common: {
      title: "Values that several Tileturn messages share",
      $defs: {
        ...definitions,
        tiles: { type: "array", items: defined("tile") },
        route: defined("walkRoute"),
        workshop: defined("workshopPlace"),
      },
    },
    client: { title: "A message from a Tileturn client", oneOf: [join, ...commands] },
    server: {
      title: "A message from a Tileturn server",
      description: "Later versions may add fields, events and messages.",
      oneOf: serverMessages,
      $defs: {
        stateFields: definitions.stateChanges,
        event: defined("roomEvent"),
        players: { type: "array", items: defined("player") },
        clock: defined("clockReading"),
        bounds: { anyOf: [defined("bounds"), { type: "null" }] },
        table: defined("tableSummary"),
      },
    },
    http: {
      title: "The JSON bodies of Tileturn's HTTP routes",
      $defs: {
        ...Object.fromEntries(bodies.map((body) => [nameIn(body), body])),
        roomRequest: defined("settingsChange"),
        key: defined("answerKey"),
        error: defined("httpError"),
      },
    },
  };
  return Object.entries(files).map(([name, content]) => {
    const $id = `${name}.schema.json`;
    const whole = { $schema: "https://json-schema.org/draft/2020-12/schema", $id, ...content };
    const text = JSON.stringify(whole, (key, value) => (key === "$comment" ? undefined : value));
    return [$id, name === "common" ? text : text.replaceAll('"#/', '"common.schema.json#/')];
  });
}
