// On a slow link each request costs a round trip. This runs before the page's main script has come, and asks for what
// that will want: the room, the words, and then the other screens, which begin to come as the link falls idle.
import { codeInAddress, resolve } from "../browser/address.js";
import { recallSeat } from "../browser/storage.js";
import { languages, wantedLanguage } from "../words/wish.js";

/** Into the browser's cache. @param {string[]} addresses */
const prefetch = (addresses) =>
  Promise.allSettled(addresses.map(async (address) => (await fetch(address)).blob()));

const { addresses, later } = languages[wantedLanguage()];
prefetch(addresses);
// The style sheet is on its way already, and its end is the sign that the link will soon be free.
prefetch(["assets/main.css"]).then(() => prefetch([...later, "assets/screens.js", "assets/screens.css"]));

const code = codeInAddress();
if (code && !recallSeat(code) && !location.hash && !history.state) {
  const path = `api/rooms/${code}`;
  const patience = new AbortController();
  const response = fetch(resolve(path), { cache: "no-store", signal: patience.signal });
  response.catch(() => {}); // It may fail before the main script is there to say so.
  Reflect.set(globalThis, "headStart", { path, patience, response });
}

// The first use of each loads its data, for which there is time now.
for (const Kind of [Intl.ListFormat, Intl.NumberFormat, Intl.PluralRules, Intl.Segmenter])
  if (Kind) Reflect.construct(Kind, ["en-GB"]);
