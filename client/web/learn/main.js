import { roomAddress } from "../browser/address.js";
import { remark } from "../browser/announcer.js";
import { find, onSubmit } from "../browser/dom.js";
import { foundSoloRoom } from "../entrance/create.js";
import { namedPuzzle } from "../settings/levels.js";
import { Exercise } from "./exercise.js";
import { LESSONS } from "./lessons.js";

/** Each drill's button deals its puzzle in a room for one, and goes there. */
function mountDrills() {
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

const phone = matchMedia("(max-width: 30rem)");
const foldLessonList = () => find("#lesson-list").toggleAttribute("open", !phone.matches);

phone.addEventListener("change", foldLessonList);
foldLessonList();
for (const [id, lesson] of Object.entries(LESSONS)) new Exercise(find(`#${id}`), lesson);
mountDrills();
