/** @import { Answer, Reply } from "../model/types.js" */
import { fetchInvitation, fetchPrivateQr } from "../model/api.js";
import { isolated } from "../model/names.js";
import { LinkField, makeQr } from "./link-field.js";
import { showSecret } from "./secret-dialog.js";

const ACTION = "Show the link";

/** @param {string} code @param {string} hostToken */
export function showHostLink(code, hostToken) {
  const about =
    "Open it on another device to host from there. Whoever has it is host, so keep it to yourself.";
  return showSecret(
    { title: "Host link", about, action: ACTION },
    async () => ({ value: hostToken }),
    (token) => presentLink(code, `host=${token}`),
  );
}

/** @param {string} code @param {string} name @param {() => Promise<Answer<Reply>>} askForToken */
export function showSeatLink(code, name, askForToken) {
  const about = `It puts any device in this seat, turn and all. Give it to ${isolated(name)} alone.`;
  return showSecret(
    { title: `Seat link for ${isolated(name)}`, about, action: ACTION },
    askForToken,
    ({ token }) => presentLink(code, `seat=${token}`),
  );
}

/** @param {string} code @param {string} fragment */
async function presentLink(code, fragment) {
  const link = `${await fetchInvitation(code)}#${fragment}`;
  const field = new LinkField("Private link");
  field.fill(link);
  const src = await fetchPrivateQr(code, link);
  return src
    ? [Object.assign(makeQr("QR code of the private link"), { src }), field.element]
    : [field.element];
}
