/** Names, codes, addresses and notation. */
const VERBATIM = `bdi, code, kbd, textarea, .name, .avatar, .brand, .code, #code, .address, #address, .link,
  .written, .board-row, .key-tiles strong, .key-moves, .diagram, .face, .language`;

/** @param {Node} node */
function mark(node) {
  if (!(node instanceof HTMLElement)) return;
  for (const element of [node, ...node.querySelectorAll(VERBATIM)])
    if (element.matches(VERBATIM)) element.setAttribute("translate", "no");
}

/** Keeps a browser that translates the page away from them, wherever and whenever they are drawn. */
export function keepVerbatim() {
  mark(document.body);
  new MutationObserver((changes) => {
    for (const { addedNodes } of changes) addedNodes.forEach(mark);
  }).observe(document.body, { childList: true, subtree: true });
}
