import { find } from "../browser/dom.js";
import { mountDrills } from "./drills.js";
import { Exercise } from "./exercise.js";
import { LESSONS } from "./lessons.js";

for (const [id, lesson] of Object.entries(LESSONS)) new Exercise(find(`#${id}`), lesson);
mountDrills();
