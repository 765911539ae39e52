/** Lets the tours, which name things in English, find them in another language. */
import { parse, TYPE } from "@formatjs/icu-messageformat-parser";
import { catalogues, english } from "../../../scripts/words/catalogues.mjs";

/** Each way that a message can come out: its `text`, with `{name}` for a fact, and the `choices` that lead there. */
function formsOf(parts) {
  const formsOfPart = (part) => {
    if (part.children) return formsOf(part.children);
    if (!part.options)
      return [{ text: part.type === TYPE.literal ? part.value : `{${part.value ?? "count"}}`, choices: [] }];
    return Object.entries(part.options).flatMap(([key, { value }]) =>
      formsOf(value).map(({ text, choices }) => ({
        text,
        choices: part.type === TYPE.select ? [...choices, `${part.value}=${key}`] : choices,
      })),
    );
  };
  const joined = (one, other) => ({
    text: one.text + other.text,
    choices: [...one.choices, ...other.choices],
  });
  return parts.reduce(
    (forms, part) => forms.flatMap((form) => formsOfPart(part).map((next) => joined(form, next))),
    [{ text: "", choices: [] }],
  );
}

const FACT = /\{(\w+)\}/g;

/** Quotes are wild, since the pattern may go into a selector. */
const escaped = (text) => text.replace(/[.?()[\]+*|^$\\'"\s]/g, ".");

/** The facts with which `form` gives `text`, or null. If it need not be `exact`, a part of the form will do. */
function factsFor(form, text, exact) {
  if (!/[a-z]{2}/i.test(form.replace(FACT, ""))) return null;
  const values = text.match(new RegExp(`^${escaped(form).replace(FACT, "(.+)")}$`))?.slice(1);
  if (values) return Object.fromEntries([...form.matchAll(FACT)].map(([, name], at) => [name, values[at]]));
  return !exact && form.replace(FACT, "#").includes(text.replace(/\d+/g, "#")) ? {} : null;
}

/** Gives the pattern for an English text: itself, or whatever `language` says for any message that it could be. */
export function patternsIn(language) {
  const pairs = Object.keys(english)
    .filter((key) => key in catalogues[language] && !/^(terminal|tool|typed)\./.test(key))
    .map((key) => [english[key], catalogues[language][key]].map((message) => formsOf(parse(message))));
  return function patternFor(text, exact) {
    const [, action, person] = text.match(/^([\w ]+): (\u2068?[A-Z]\w+\u2069?)$/) ?? [];
    if (action) return `^(${patternFor(action, true).slice(1, -1)}).*${person}`;
    const isFixed = exact && pairs.some(([forms]) => forms.some((form) => form.text === text));
    const found = pairs.flatMap(([forms, translations]) =>
      forms.flatMap((form) => {
        const facts = isFixed && form.text !== text ? null : factsFor(form.text, text, exact);
        const fill = (_, name) => (/^\d+$|^\u2068/.test(facts[name]) ? `.?${facts[name]}.?` : ".*");
        return translations
          .filter(({ choices }) => facts && choices.every((choice) => form.choices.includes(choice)))
          .map((translation) => escaped(translation.text).replace(FACT, fill));
      }),
    );
    const pattern = [...new Set([escaped(text), ...found])].join("|");
    return exact ? `^(${pattern})$` : pattern;
  };
}
