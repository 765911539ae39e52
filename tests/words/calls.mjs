// Reads keys and their arguments off C++, JavaScript and HTML. It knows brackets and strings, and no more grammar.

const KEY = /"([a-z]\w*(?:\.[a-z]\w*){1,3})"/g;
const TOKEN = /"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|`[^`]*`|\/\/.*|[\s\S]/gy;
const FILE_NAME = /\.(css|csv|[ch]pp|html|js|json|svg|txt)$/;

const withoutComments = (source) => source.replace(/^\s*(\/\/|\/\*|\* ).*| \/\/ .*/gm, "");
const keysIn = (text) => [...text.matchAll(KEY)].map(([, key]) => key);

/** The items, between commas, from just inside a bracket to its end. `surface` leaves out what is nested. */
function itemsFrom(text) {
  const items = [{ whole: "", surface: "" }];
  let depth = 0;
  for (const [token] of text.matchAll(TOKEN)) {
    if (")]}".includes(token) && depth-- === 0) break;
    if (token === "," && depth === 0) {
      items.push({ whole: "", surface: "" });
      continue;
    }
    items.at(-1).whole += token;
    if (depth === 0) items.at(-1).surface += token;
    if ("([{".includes(token)) depth++;
  }
  return items.filter(({ whole }) => whole.trim());
}

/** Each name and its expression, from `{a, b: 1}` or `{{"a", a}}`. Null if a variable or a spread hides any. */
function factsIn(text, isCpp) {
  if (!text.startsWith("{")) return null;
  const fact = isCpp ? /^\{"(\w+)",\s*(.*)\}$/s : /^(\w+)(?::\s*(.*))?$/s;
  const facts = itemsFrom(text.slice(1)).map(({ whole }) => whole.trim().match(fact)?.slice(1));
  return facts.includes(undefined) ? null : Object.fromEntries(facts);
}

/** Each `{path, key, given}` where a key is certainly meant. `given` is null if it cannot be read off. */
export function callsIn({ path, text }) {
  const source = withoutComments(text);
  const isCpp = path.endsWith("pp");
  const after = (match) => source.slice(match.index + match[0].length);
  const direct = [...source.matchAll(/\b(?:say|sayNodes|phrase)\(/g)].flatMap((call) => {
    const [first, facts] = itemsFrom(after(call));
    const given = facts ? factsIn(facts.whole.trim(), isCpp) : {};
    return keysIn(first?.surface ?? "").map((key) => ({ key, given }));
  });
  // Other functions that take a key add facts of their own.
  const withFacts = isCpp ? `refuse\\([\\w:]+,\\s*${KEY.source},\\s*` : `key: ${KEY.source},\\s*args: `;
  const handedOn = [...source.matchAll(new RegExp(withFacts, "g"))].map((match) => ({
    key: match[1],
    given: factsIn(after(match), isCpp),
  }));
  const inMarkup = [...source.matchAll(/data-say[\w-]*="([^"]*)"/g)].map(([, key]) => ({ key, given: {} }));
  return [...direct, ...handedOn, ...inMarkup].map((call) => ({ path, ...call }));
}

/** Every string that has a key's shape, as in a table of them. */
export const literalsIn = ({ path, text }) =>
  keysIn(withoutComments(text)).map((key) => ({ path, key, isFileName: FILE_NAME.test(key) }));
