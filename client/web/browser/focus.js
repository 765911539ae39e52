const REST_MS = 400;
const MAY_HAVE_ORCA = /X11.*Firefox/.test(navigator.userAgent);

export let isFocusResting = false;

let usesKeys = false;
for (const type of ["keydown", "pointerdown"]) {
  addEventListener(
    type,
    () => {
      usesKeys = type === "keydown";
    },
    true,
  );
}

/**
 * In Firefox, Orca is silent about a focus that arrives as the last one's element vanishes, and goes on keeping the keys for itself.
 * So, at a keyboard, such a focus first rests on the page, until a moment has passed or a key is pressed.
 * @param {() => void} then Sees to the focus afterwards, in case its element has gone meanwhile.
 */
export function restFocus(then) {
  const target = document.activeElement;
  if (!MAY_HAVE_ORCA || !usesKeys || isFocusResting || !(target instanceof HTMLElement)) return;
  isFocusResting = true;
  target.blur();
  getSelection()?.removeAllRanges(); // It would follow the caret instead, as silently.
  const goOn = () => {
    removeEventListener("keydown", goOn, true);
    clearTimeout(timer);
    isFocusResting = false;
    if (document.activeElement === document.body) target.focus({ preventScroll: true });
    then();
  };
  const timer = setTimeout(goOn, REST_MS);
  addEventListener("keydown", goOn, true);
}
