const DOUBLE_TAP_MS = 350;
const SAME_SPOT_PX = 32;

/** @param {Element} target */
const backdropOf = (target) => (target instanceof HTMLDialogElement ? target : null);

/** A board counts as one control, since its tiles are meant to move under the finger. @param {Event} event */
const controlOf = ({ target }) =>
  target instanceof Element
    ? (target.closest(".tiles") ?? target.closest("button") ?? backdropOf(target))
    : null;

/**
 * Drops the second half of a double tap when the first has put something else under the finger:
 * another button, a tile, a dialog or its backdrop. The root has `data-settling` while that can happen.
 */
export function ignoreStrayTaps() {
  const root = document.documentElement;
  /** @type {{control: Element | null, x: number, y: number}} */
  let last = { control: null, x: 0, y: 0 };
  let stray = false;
  let timer = 0;

  /** @param {PointerEvent} event */
  function pressed(event) {
    const { clientX: x, clientY: y } = event;
    const control = controlOf(event);
    const sameSpot = Math.hypot(x - last.x, y - last.y) < SAME_SPOT_PX;
    stray = root.hasAttribute("data-settling") && sameSpot && control !== last.control;
    if (!stray) last = { control, x, y };
    dropIfStray(event);
  }

  function released() {
    if (stray) return;
    clearTimeout(timer);
    root.toggleAttribute("data-settling", last.control !== null);
    timer = window.setTimeout(() => root.removeAttribute("data-settling"), DOUBLE_TAP_MS);
  }

  /** @param {MouseEvent} event */
  function dropIfStray(event) {
    const byKeyboard = event.type === "click" && event.detail === 0;
    if (!stray || byKeyboard) return;
    if (event.type === "click") stray = false;
    event.preventDefault();
    event.stopPropagation();
  }

  addEventListener("pointerdown", pressed, true);
  addEventListener("pointerup", released, true);
  addEventListener("mousedown", dropIfStray, true);
  addEventListener("click", dropIfStray, true);
}
