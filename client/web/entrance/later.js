import { resolve } from "../browser/address.js";
import { make, setText, showScreen } from "../browser/dom.js";
import { allWords, say } from "../words/say.js";

const RETRY_MS = 2_000;

/**
 * Adds elements until one has downloaded. Unlike `import()`, they tell a failed download from a script that throws.
 * @template {HTMLElement} Loader
 * @param {(tries: number) => Loader} makeLoader
 */
async function download(makeLoader) {
  for (let tries = 0; ; tries++) {
    const loader = document.head.appendChild(makeLoader(tries));
    const { type } = await new Promise((end) => Object.assign(loader, { onload: end, onerror: end }));
    if (type === "load") return loader;
    loader.remove();
    if (!document.body.dataset.screen) showScreen("waiting");
    setText("#waiting-reason", say("offline.unreachable"));
    await new Promise((resume) => setTimeout(resume, RETRY_MS));
  }
}

const makeStyles = () => Object.assign(make("link", ""), { rel: "stylesheet", href: "assets/screens.css" });

/** A browser remembers that a module failed, so each further try has an address of its own. @param {number} tries */
const makeScript = (tries) =>
  Object.assign(make("script", ""), {
    type: "module",
    src: resolve("assets/screens.js") + (tries ? `#${tries}` : ""),
  });

/** The other screens, which come while a guest types their name. @type {Promise<typeof import("../screens.js")>} */
export const laterScreens = Promise.all([
  allWords.then(() => download(makeScript)),
  download(makeStyles),
]).then(([{ src }]) => import(src));
