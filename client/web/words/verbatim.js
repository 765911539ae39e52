/** Names, codes, addresses and notation. */
const VERBATIM = `bdi, code, kbd, textarea, .name, .avatar, .brand, .code, #code, .address, #address, .link,
  .written, .board-row, .key-tiles strong, .key-moves, .diagram, .face, .language`;

/** These take no elements, or would speak again if they changed. */
const LEFT_WHOLE = "[translate], option, #announcer";

const ISOLATED_NAME = /(\u2068[^\u2069]*\u2069)/;

/** Gives each name in a sentence an element. One more goes round all, so that a row still lays it out as one. @param {Text} text */
function markNamesIn(text) {
  const parts = text.data.split(ISOLATED_NAME);
  if (parts.length === 1 || text.parentElement?.closest(LEFT_WHOLE)) return;
  const sentence = document.createElement("with-names");
  for (const [index, part] of parts.entries()) {
    const name = index % 2 === 1 && document.createElement("verbatim-name");
    if (name) name.setAttribute("translate", "no");
    if (name) name.append(part);
    sentence.append(name || part);
  }
  text.replaceWith(sentence);
}

/** @param {Node} node */
function mark(node) {
  if (node instanceof Text) markNamesIn(node);
  if (!(node instanceof HTMLElement)) return;
  for (const element of [node, ...node.querySelectorAll(VERBATIM)])
    if (element.matches(VERBATIM)) element.setAttribute("translate", "no");
  if (!ISOLATED_NAME.test(node.textContent ?? "")) return;
  for (const child of [...node.childNodes]) mark(child);
}

/** Keeps a browser that translates the page away from them, wherever and whenever they are drawn. */
export function keepVerbatim() {
  mark(document.body);
  new MutationObserver((changes) => {
    for (const { addedNodes } of changes) addedNodes.forEach(mark);
  }).observe(document.body, { childList: true, subtree: true });
}
