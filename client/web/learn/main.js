import { find } from "../browser/dom.js";
import { mountDrills } from "./drills.js";
import { Exercise } from "./exercise.js";
import { LESSONS } from "./lessons.js";

const phone = matchMedia("(max-width: 30rem)");
const foldLessonList = () => find("#lesson-list").toggleAttribute("open", !phone.matches);

phone.addEventListener("change", foldLessonList);
foldLessonList();
for (const [id, lesson] of Object.entries(LESSONS)) new Exercise(find(`#${id}`), lesson);
mountDrills();
