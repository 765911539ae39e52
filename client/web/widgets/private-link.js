/** @import { Answer, Reply } from "../model/types.js" */
import { copyUnseen } from "../browser/clipboard.js";
import { make, makeButton } from "../browser/dom.js";
import { fetchInvitation, fetchPrivateQr } from "../model/api.js";
import { isolated } from "../model/names.js";
import { remark } from "./announcer.js";
import { LinkField, makeQr } from "./link-field.js";
import { showSecret } from "./secret-dialog.js";

const NOT_COPIED = "This browser would not copy it. Show the link, and copy it from there.";

/** @param {string} code @param {string} hostToken @param {string} [seatToken] Of a host who is playing. */
export function showHostLink(code, hostToken, seatToken) {
  const seat = seatToken ? " Your seat moves there too." : "";
  const about = `Open it on another device to host from there.${seat} Whoever has it is host, so keep it to yourself.`;
  const fragment = `host=${hostToken}${seatToken ? `&seat=${seatToken}` : ""}`;
  return offerLink(code, { title: "Host link", about }, async () => ({ value: fragment }));
}

/** @param {string} code @param {string} name @param {() => Promise<Answer<Reply>>} askForToken */
export function showSeatLink(code, name, askForToken) {
  const about = `It puts any device in this seat, turn and all. Give it to ${isolated(name)} alone.`;
  return offerLink(code, { title: `Seat link for ${isolated(name)}`, about }, async () => {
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
  const copy = makeButton("button", "Copy without showing", async () => {
    const { value, refusal } = await fetchFragment();
    if (refusal) return remark(outcome, refusal.message);
    remark(outcome, (await copyUnseen(await linkWith(value), copy)) ? "Link copied." : NOT_COPIED);
  });
  return showSecret(
    { ...labels, action: "Show the link", instead: make("div", "unseen-copy", copy, outcome) },
    fetchFragment,
    async (fragment) => presentLink(code, await linkWith(fragment)),
  );
}

/** @param {string} code @param {string} link */
async function presentLink(code, link) {
  const field = new LinkField("Private link");
  field.fill(link);
  const src = await fetchPrivateQr(code, link);
  return src
    ? [Object.assign(makeQr("QR code of the private link"), { src }), field.element]
    : [field.element];
}
