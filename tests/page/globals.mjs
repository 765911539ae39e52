// What a browser and the build give to the page's modules. Import it before any of them.
import { parsed } from "../../scripts/page/files.mjs";
import { english } from "../../scripts/words/catalogues.mjs";

globalThis.location = new URL("http://localhost/");
globalThis.bundledWords = { english: parsed(Object.entries(english)), addresses: {} };
