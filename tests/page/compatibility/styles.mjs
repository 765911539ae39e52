import { parse, walk } from "css-tree";
import { PREFIXED } from "../../../scripts/page/files.mjs";
import { recordOf } from "./support.mjs";

const UNITS = [
  [/^cq/, "container_query_length_units"],
  [/^dv/, "viewport_percentage_units_dynamic"],
  [/^sv/, "viewport_percentage_units_small"],
  [/^lv/, "viewport_percentage_units_large"],
];

const FAMILIES_OF_FUNCTIONS = ["", "color.", "gradient.", "image.", "basic-shape.", "easing-function."];

/** The names under which MDN may know a node. `around` has the declaration and the rule that it is in. */
function namesOf(node, around) {
  const property = `css.properties.${around.declaration?.property}`;
  switch (node.type) {
    case "Atrule":
      return [`css.at-rules.${node.name}`, ...(around.rule ? ["css.selectors.nesting"] : [])];
    case "Rule":
      return around.rule ? ["css.selectors.nesting"] : [];
    case "NestingSelector":
      return ["css.selectors.nesting"];
    case "Feature":
      return [`css.at-rules.media.${node.name}`];
    case "FeatureRange":
      return ["css.at-rules.media.range_syntax"];
    case "PseudoClassSelector":
    case "PseudoElementSelector":
      return [`css.selectors.${node.name}`];
    case "Nth":
      return node.selector ? ["css.selectors.nth-child.of_syntax"] : [];
    case "Declaration":
      return [`css.properties.${node.property}`];
    case "Identifier":
      return [
        `${property}.${node.name}`,
        `${property}.flex_context.${node.name.replace(/^(safe|unsafe)$/, "safe_unsafe").replace(/^(start|end)$/, "start_end")}`,
      ];
    case "Function":
      return FAMILIES_OF_FUNCTIONS.map((family) => `css.types.${family}${node.name}`);
    case "Dimension":
      return [`css.types.length.${UNITS.find(([start]) => start.test(node.unit))?.[1] ?? node.unit}`];
    default:
      return [];
  }
}

/**
 * Each use of a feature by a style sheet, but for those that it can do without: what is in `@supports`, and a rule
 * under a comment that begins "Optional:".
 */
export function featuresOfStyles(path, css) {
  const uses = [];
  const isOptional = ({ loc }) => /\/\* Optional:[^*]*\*\/\s*$/.test(css.slice(0, loc.start.offset));
  walk(parse(css, { positions: true, parseCustomProperty: true }), function (node) {
    if (node.type === "Atrule" && node.name === "supports") return walk.skip;
    if (node.type === "Rule" && isOptional(node)) return walk.skip;
    const prefix =
      node.type === "Declaration" || this.declaration ? prefixOf(this.declaration ?? node) : undefined;
    for (const feature of namesOf(node, this).filter(recordOf))
      uses.push({ place: `${path}:${node.loc.start.line}`, feature, prefix });
  });
  return uses;
}

/** The prefix that the build adds. */
const prefixOf = ({ property }) => (PREFIXED.includes(property) ? "-webkit-" : undefined);
