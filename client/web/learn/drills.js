import { roomAddress } from "../browser/address.js";
import { find, onSubmit } from "../browser/dom.js";
import { recallName, rememberPuzzle, rememberSeat } from "../browser/storage.js";
import { createRoom } from "../model/api.js";
import { remark } from "../widgets/announcer.js";

/** Each drill's button deals its puzzle in a room for one, and goes there. */
export function mountDrills() {
  const problem = find("#drill-problem");
  for (const form of find("#drills").querySelectorAll("form")) {
    const { puzzle, size } = form.dataset;
    onSubmit(form, async () => {
      problem.textContent = "";
      const { value, refusal } = await createRoom({ startOn: "firstMove", size: Number(size), puzzle });
      if (refusal) return remark(problem, refusal.message);
      rememberSeat(value.code, {
        role: "player",
        name: recallName() || "Player",
        hostToken: value.hostToken,
      });
      rememberPuzzle(value, puzzle);
      location.assign(roomAddress(value.code));
    });
  }
}
