import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { parse, TYPE } from "@formatjs/icu-messageformat-parser";
import { cataloguesOf, directionOf, files } from "../../scripts/words/catalogues.mjs";
import { ROOT } from "../support/server.mjs";
import { callsIn, literalsIn } from "./calls.mjs";

const sources = ["client", "common", "protocol", "server"]
  .flatMap((folder) => readdirSync(join(ROOT, folder), { recursive: true }).map((path) => join(folder, path)))
  .filter((path) => /\.([ch]pp|js|html)$/.test(path) && !path.includes("/generated/"))
  .concat("scripts/page/too-old.mjs")
  .map((path) => ({ path, text: readFileSync(join(ROOT, path), "utf8") }));

/** The arguments that a message names, and its tags as `<kbd>`. A choice that is `given` has one branch. */
function namesOf(message, given = {}) {
  const namesIn = (part) => {
    if (part.type === TYPE.literal || part.type === TYPE.pound) return [];
    if (part.type === TYPE.tag) return [`<${part.value}>`, ...part.children.flatMap(namesIn)];
    const chosen = part.options?.[given[part.value]?.replaceAll('"', "")];
    const branches = chosen ? [chosen] : Object.values(part.options ?? {});
    return [part.value, ...branches.flatMap(({ value }) => value.flatMap(namesIn))];
  };
  return [...new Set(parse(message).flatMap(namesIn))].sort();
}

/** Each choice that a message makes, as `direction=up`. Plurals are left out, since languages differ in theirs. */
function choicesOf(message) {
  const choicesIn = (part) => [
    ...(part.type === TYPE.select ? Object.keys(part.options).map((key) => `${part.value}=${key}`) : []),
    ...(part.children ?? Object.values(part.options ?? {}).flatMap(({ value }) => value)).flatMap(choicesIn),
  ];
  return [...new Set(parse(message).flatMap(choicesIn))].sort();
}

const areaOf = (key) => key.split(".")[0];

/** Terminals cannot be relied on to shape right-to-left text, so there such a language stays English. */
const staysEnglish = (language, key) =>
  directionOf(language) === "rtl" && ["terminal", "tool", "typed"].includes(areaOf(key));

/** Each gives its faults. */
const checks = {
  "every message parses": ({ files }) =>
    files.flatMap(({ language, text }) =>
      Object.entries(JSON.parse(text)).flatMap(([key, message]) => {
        try {
          parse(message);
          return [];
        } catch {
          return [`${language} ${key} does not parse`];
        }
      }),
    ),

  // From the text, since JSON.parse keeps only the last.
  "no key is given twice": ({ files }) =>
    files
      .flatMap(({ language, text }) =>
        [...text.matchAll(/"([^"]+)"\s*:\s*"(?:[^"\\]|\\.)*"/g)].map(([, key]) => `${language} ${key}`),
      )
      .filter((entry, index, entries) => entries.indexOf(entry) < index)
      .map((entry) => `${entry} is given twice`),

  "every key that the source names exists": ({ files, sources }) => {
    const { en } = cataloguesOf(files);
    const areas = new Set(Object.keys(en).map(areaOf));
    const likely = sources
      .flatMap(literalsIn)
      .filter(({ key, isFileName }) => areas.has(areaOf(key)) && !isFileName);
    return [...sources.flatMap(callsIn), ...likely]
      .filter(({ key }) => !(key in en))
      .map(({ path, key }) => `${path} names ${key}`);
  },

  "every key is used": ({ files, sources }) => {
    // The page's build reads each language's name.
    const used = new Set(["language.name", ...sources.flatMap(literalsIn).map(({ key }) => key)]);
    return Object.keys(cataloguesOf(files).en)
      .filter((key) => !used.has(key))
      .map((key) => `${key} is not used`);
  },

  "each call gives the arguments that its message names": ({ files, sources }) => {
    const { en } = cataloguesOf(files);
    return sources
      .flatMap(callsIn)
      .filter(({ key, given }) => given && key in en)
      .flatMap(({ path, key, given }) =>
        namesOf(en[key], given)
          .filter((name) => !name.startsWith("<") && !(name in given))
          .map((name) => `${path} gives ${key} no ${name}`),
      );
  },

  "every language has the keys and arguments of English": ({ files }) => {
    const { en, ...others } = cataloguesOf(files);
    return Object.entries(others).flatMap(([language, catalogue]) =>
      Object.keys({ ...en, ...catalogue }).flatMap((key) => {
        const isWanted = key in en && !staysEnglish(language, key);
        if (!(key in catalogue)) return isWanted ? [`${language} lacks ${key}`] : [];
        if (!isWanted) return [`${language} adds ${key}`];
        const differsIn = (partsOf) => String(partsOf(catalogue[key])) !== String(partsOf(en[key]));
        if (differsIn(namesOf)) return [`${language} changes the arguments of ${key}`];
        return differsIn(choicesOf) ? [`${language} changes the choices of ${key}`] : [];
      }),
    );
  },
};

const faultsOf = (check, project) => [...new Set(check(project))];

for (const [name, check] of Object.entries(checks)) {
  test(name, () => assert.deepEqual(faultsOf(check, { files, sources }), []));
}

const ENGLISH = {
  "turn.mine": "{you, select, true {Yours} other {{who}}}",
  "turn.left": "{n, plural, one {# for {name}} other {<b>#</b> left}}",
};
const file = (language, catalogue) => ({ language, text: JSON.stringify(catalogue) });
const source = (path, text) => ({ sources: [{ path, text }] });

/** For each check: small projects with faults, and all that it must say of them. */
const PLANTED = {
  "every message parses": [
    [{ files: [file("es", { "turn.a": "{n, plural, one {#}}" })] }, "es turn.a does not parse"],
  ],
  "no key is given twice": [
    [{ files: [{ language: "en", text: '{"turn.a": "A", "turn.a": "B"}' }] }, "en turn.a is given twice"],
  ],
  "every key that the source names exists": [
    [source("a.cpp", 'phrase(a ? "turn.mine" : "trun.mine"); get("turn.json")'), "a.cpp names trun.mine"],
    [source("a.js", 'const KEYS = ["turn.mine", "turn.gone", "div.wide"]'), "a.js names turn.gone"],
    [source("a.html", '<p data-say-title="mine">'), "a.html names mine"],
  ],
  "every key is used": [[source("a.js", 'say("turn.mine"); // Not "turn.left".'), "turn.left is not used"]],
  "each call gives the arguments that its message names": [
    [source("a.cpp", 'say("turn.left", {{"n", f(a, {{"name", ","}})}})'), "a.cpp gives turn.left no name"],
    [source("a.cpp", 'refuse(code, "turn.left", {{"name", name}})'), "a.cpp gives turn.left no n"],
    [source("a.js", 'say("turn.left", { n }); say("turn.left", { ...all })'), "a.js gives turn.left no name"],
    [source("a.js", '({ key: "turn.left", args: { name: f(a, n) } })'), "a.js gives turn.left no n"],
    [source("a.js", 'say("turn.mine", { you })'), "a.js gives turn.mine no who"],
    [source("a.js", 'say("turn.mine", { you: true })')],
    [source("a.js", 'sayNodes("turn.left")'), "a.js gives turn.left no n", "a.js gives turn.left no name"],
  ],
  "every language has the keys and arguments of English": [
    [
      {
        files: [file("en", ENGLISH), file("es", { "turn.left": "<b>{n}</b> {nombre}", "turn.new": "Nuevo" })],
      },
      "es lacks turn.mine",
      "es changes the arguments of turn.left",
      "es adds turn.new",
    ],
    [
      {
        files: [
          file("en", { "turn.mine": ENGLISH["turn.mine"], "tool.a": "A", "typed.a": "A" }),
          file("ar", { "turn.mine": "{you, select, نعم {دورك} other {{who}}}", "typed.a": "أ" }),
          file("de", { "turn.mine": ENGLISH["turn.mine"], "typed.a": "A" }),
        ],
      },
      "ar changes the choices of turn.mine",
      "ar adds typed.a",
      "de lacks tool.a",
    ],
  ],
};

test("each check finds what is planted for it", () => {
  for (const [name, check] of Object.entries(checks)) {
    for (const [project, ...faults] of PLANTED[name])
      assert.deepEqual(faultsOf(check, { files: [file("en", ENGLISH)], ...project }), faults);
  }
});
