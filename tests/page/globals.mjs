// What a browser and the build give to the page's model. Import it before any of the page's modules.
import { parsed } from "../../scripts/page/words.mjs";
import { english } from "../../scripts/words/catalogues.mjs";

/** What is in local storage. */
export const stored = new Map();

const globals = {
  bundledEnglish: parsed(Object.entries(english)),
  bundledLanguages: { en: { name: "English", dir: "ltr", addresses: [], later: [] } },
  location: new URL("http://localhost/"),
  navigator: { languages: [] },
  document: {
    documentElement: {},
    baseURI: "http://localhost/",
    querySelector: () => null,
    querySelectorAll: () => [],
    addEventListener() {},
  },
  localStorage: { getItem: (key) => stored.get(key) ?? null, setItem: (key, text) => stored.set(key, text) },
  HTMLElement: class {},
  Text: class {},
  MutationObserver: class {
    observe() {}
  },
  window: globalThis,
  addEventListener() {},
  crypto: (await import("node:crypto")).webcrypto,
};
for (const [name, value] of Object.entries(globals)) Object.defineProperty(globalThis, name, { value });
