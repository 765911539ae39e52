/** @import { Answer, Reply } from "../types.js" */

import { remark } from "../browser/announcer.js";
import { fetchInvitation, fetchPrivateQr } from "../browser/api.js";
import { copyUnseen } from "../browser/clipboard.js";
import { make, makeButton } from "../browser/dom.js";
import { LinkField, makeQr } from "../invite/link-field.js";
import { isolated } from "../words/names.js";
import { say } from "../words/say.js";
import { showSecret } from "./dialog.js";

const NOT_COPIED = say("link.notCopied");

/** @param {string} code @param {string} hostToken @param {string} [seatToken] Of a host who is playing. */
export function showHostLink(code, hostToken, seatToken) {
  const about = say(seatToken ? "link.hostAndSeatAbout" : "link.hostAbout");
  const fragment = `host=${hostToken}${seatToken ? `&seat=${seatToken}` : ""}`;
  return offerLink(code, { title: say("link.host"), about }, async () => ({ value: fragment }));
}

/** @param {string} code @param {string} name @param {() => Promise<Answer<Reply>>} askForToken */
export function showSeatLink(code, name, askForToken) {
  const about = say("link.seatAbout", { name: isolated(name) });
  return offerLink(code, { title: say("link.seatFor", { name: isolated(name) }), about }, async () => {
    const { value, refusal } = await askForToken();
    return refusal ? { refusal } : { value: `seat=${value.token}` };
  });
}

/**
 * @param {string} code
 * @param {{title: string, about: string}} labels
 * @param {() => Promise<Answer<string>>} fetchFragment
 */
function offerLink(code, labels, fetchFragment) {
  /** @param {string} fragment */
  const linkWith = async (fragment) => `${await fetchInvitation(code)}#${fragment}`;
  const outcome = make("p", "muted");
  const copy = makeButton("button", say("link.copyUnseen"), async () => {
    const { value, refusal } = await fetchFragment();
    if (refusal) return remark(outcome, refusal.message);
    remark(outcome, (await copyUnseen(await linkWith(value), copy)) ? say("link.copied") : NOT_COPIED);
  });
  return showSecret(
    { ...labels, action: say("link.show"), instead: make("div", "unseen-copy", copy, outcome) },
    fetchFragment,
    async (fragment) => presentLink(code, await linkWith(fragment)),
  );
}

/** @param {string} code @param {string} link */
async function presentLink(code, link) {
  const field = new LinkField(say("link.private"));
  field.fill(link);
  const src = await fetchPrivateQr(code, link);
  return src ? [Object.assign(makeQr(say("link.qr")), { src }), field.element] : [field.element];
}
