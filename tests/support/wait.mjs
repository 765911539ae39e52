import { setTimeout as sleep } from "node:timers/promises";

/** Only a hung test reaches this: it is a backstop, not a speed target. */
export const PATIENCE_MS = 60_000;

/** Polls until `condition` gives something truthy, and returns it. `what` may be a function, for a late description. */
export async function until(condition, what = String(condition)) {
  const deadline = performance.now() + PATIENCE_MS;
  for (;;) {
    const value = await condition();
    if (value) return value;
    if (performance.now() > deadline) {
      throw new Error(`Gave up waiting for ${typeof what === "function" ? await what() : what}`);
    }
    await sleep(10);
  }
}
