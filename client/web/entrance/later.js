import { resolve } from "../browser/address.js";
import { make, setText, showScreen } from "../browser/dom.js";
import { say } from "../words/say.js";

const RETRY_MS = 2_000;

/** @returns {Promise<unknown>} */
const loadStyles = () =>
  new Promise((onload, reject) => {
    const onerror = () => {
      link.remove();
      reject(new TypeError("The styles did not come"));
    };
    const link = Object.assign(make("link", ""), {
      rel: "stylesheet",
      href: "assets/screens.css",
      onload,
      onerror,
    });
    document.head.append(link);
  });

/**
 * A browser remembers that a module failed, so each further try has an address of its own.
 * @param {number} tries
 * @returns {Promise<typeof import("../screens.js")>}
 */
const loadScript = (tries) => import(resolve("assets/screens.js") + (tries ? `#${tries}` : ""));

/** @template T @param {(tries: number) => Promise<T>} load */
async function keepTrying(load) {
  for (let tries = 0; ; tries++) {
    try {
      return await load(tries);
    } catch (error) {
      if (!(error instanceof TypeError)) throw error;
      if (!document.body.dataset.screen) showScreen("waiting");
      setText("#waiting-reason", say("offline.unreachable"));
      await new Promise((resume) => setTimeout(resume, RETRY_MS));
    }
  }
}

/** The other screens, which come while a guest types their name. */
export const laterScreens = Promise.all([keepTrying(loadScript), keepTrying(loadStyles)]).then(
  ([screens]) => screens,
);
