import { createRequire } from "node:module";
import { OLDEST } from "../../../scripts/page/bundling.mjs";

const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** Safari on an iPad has its own history. */
const BROWSERS = Object.entries({ ...OLDEST, safari_ios: OLDEST.safari });

/** MDN's record of a feature, by a name such as `api.AbortSignal.timeout_static`. */
export const recordOf = (name) =>
  name.split(".").reduce((part, key) => (part && Object.hasOwn(part, key) ? part[key] : undefined), data)
    ?.__compat;

const numberIn = (version) => Number.parseFloat(String(version).replace("≤", ""));

/** Those of our oldest browsers that lack a feature. One that MDN has no record of is taken to be old. */
export function lacking(name, allowedPrefix) {
  const support = recordOf(name)?.support ?? {};
  const serves = (way, oldest) =>
    numberIn(way.version_added) <= oldest &&
    !(numberIn(way.version_removed) <= oldest) &&
    !way.flags &&
    !way.alternative_name &&
    (!way.prefix || way.prefix === allowedPrefix);
  return BROWSERS.filter(
    ([browser, oldest]) => support[browser] && ![support[browser]].flat().some((way) => serves(way, oldest)),
  ).map((browser) => browser.join(" "));
}
