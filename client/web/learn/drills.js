import { roomAddress } from "../browser/address.js";
import { remark } from "../browser/announcer.js";
import { find, onSubmit } from "../browser/dom.js";
import { foundSoloRoom } from "../entrance/create.js";
import { namedPuzzle } from "../settings/levels.js";

/** Each drill's button deals its puzzle in a room for one, and goes there. */
export function mountDrills() {
  const problem = find("#drill-problem");
  for (const form of find("#drills").querySelectorAll("form")) {
    const { puzzle, size } = form.dataset;
    onSubmit(form, async () => {
      problem.textContent = "";
      const { value, refusal } = await foundSoloRoom({
        size: Number(size),
        puzzle: namedPuzzle(puzzle)?.name,
      });
      if (refusal) return remark(problem, refusal.message);
      location.assign(roomAddress(value.code));
    });
  }
}
