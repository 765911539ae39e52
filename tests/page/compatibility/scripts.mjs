import { createRequire } from "node:module";
import { join, relative } from "node:path";
import { SyntaxKind } from "typescript/ast";
import { API } from "typescript/sync";
import { recordOf } from "./support.mjs";

// TypeScript needs this, which came after the Node.js of Debian 12 and Ubuntu 24.04.
process.getBuiltinModule ??= createRequire(import.meta.url);

/** TypeScript declares some members on mixins, such as ARIAMixin, and MDN files them under what has the mixin. */
const MIXED_INTO = ["Element", "HTMLElement", "Document", "Window", "Navigator", "Response"];

/** What esbuild cannot lower, and no name gives away. */
const IN_LITERALS = [
  [SyntaxKind.RegularExpressionLiteral, /\(\?<[=!]/, "javascript.regular_expressions.lookbehind_assertion"],
  [SyntaxKind.RegularExpressionLiteral, /\/\w*v\w*$/, "javascript.builtins.RegExp.unicodeSets"],
  [SyntaxKind.StringLiteral, /:has\(/, "css.selectors.has"],
];

function nodesIn(node, found = []) {
  found.push(node);
  node.forEachChild((child) => void nodesIn(child, found));
  return found;
}

const isBuiltIn = (symbol) => symbol?.declarations.some(({ path }) => /\/lib\.[\w.]+\.d\.ts$/.test(path));

/** The names under which MDN may know an identifier, likeliest first. */
function namesOf(node, symbol, checker) {
  const { name } = symbol;
  const member = name.replace(/^on([a-z]+)$/, "$1_event");
  const parent = symbol.getParent()?.name.replace(/^Readonly|Constructor$/, "");
  const receiver = node.parent.name === node ? node.parent.expression : undefined;
  if (!parent) return [`api.${name}`, `api.Window.${member}`, `javascript.builtins.${name}`];
  const isMixin = !recordOf(`api.${parent}`) && !parent.startsWith("__");
  const held = receiver && checker.getTypeAtLocation(receiver).getSymbol()?.name;
  return [
    `api.${receiver?.text}.${name}_static`,
    `javascript.builtins.${parent}.${name}`,
    `javascript.builtins.Intl.${parent}.${name}`,
    `api.${parent}.${member}`,
    `api.${held}.${member}`,
    ...(isMixin && recordOf(`api.${held}`) ? MIXED_INTO.map((owner) => `api.${owner}.${member}`) : []),
  ];
}

/** Each use of a browser's feature by the scripts in `folder`, which the tsconfig.json in `root` must cover. */
export function featuresOfScripts(root, folder) {
  const api = new API({ cwd: root });
  try {
    const [{ program, checker }] = api
      .createSnapshot({ openProjects: [join(root, "tsconfig.json")] })
      .getProjects();
    return program
      .getSourceFileNames()
      .filter((path) => path.startsWith(folder))
      .flatMap((path) => {
        const file = program.getSourceFile(path);
        const use = (node, feature) => ({
          place: `${relative(folder, path)}:${file.text.slice(0, node.end).split("\n").length}`,
          feature,
        });
        const nodes = nodesIn(file);
        const identifiers = nodes.filter(({ kind }) => kind === SyntaxKind.Identifier);
        const named = checker.getSymbolAtLocation(identifiers).flatMap((symbol, index) => {
          const node = identifiers[index];
          const feature = isBuiltIn(symbol) && namesOf(node, symbol, checker).find(recordOf);
          return feature ? use(node, feature) : [];
        });
        const literal = IN_LITERALS.flatMap(([kind, pattern, feature]) =>
          nodes
            .filter((node) => node.kind === kind && pattern.test(node.text))
            .map((node) => use(node, feature)),
        );
        return [...named, ...literal];
      });
  } finally {
    api.close();
  }
}
