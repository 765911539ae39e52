/** @import { Carried } from "./carrying.js" */
import { recallHosted, recallSeries, rememberHosted, rememberSeries } from "../browser/storage.js";

/**
 * Adds to what this browser has. A token that is here stays until the server refuses it.
 * @param {Carried} carried
 * @returns {{rooms: number, lessons: number}} How many were new.
 */
export function merge({ server, rooms, series }) {
  const here = new Map(recallHosted().map((room) => [room.code, room]));
  const before = here.size;
  for (const room of rooms) {
    const kept = here.get(room.code) ?? room;
    const spares = new Set([...(kept.spareTokens ?? []), room.hostToken]);
    spares.delete(kept.hostToken);
    // A host link alone is no copy of the list.
    const isSaved = kept.isSaved || (Boolean(server) && kept.hostToken === room.hostToken);
    here.set(room.code, { ...kept, isSaved, spareTokens: spares.size ? [...spares] : undefined });
  }
  rememberHosted(...here.values());
  return { rooms: here.size - before, lessons: mergeLessons(series) };
}

/** Where two lessons have one name and differ, both are kept. @param {Carried["series"]} arriving */
function mergeLessons(arriving) {
  const lessons = recallSeries();
  const before = lessons.length;
  for (const { name, rounds } of arriving) {
    for (let copy = 1; ; copy++) {
      const label = copy === 1 ? name : `${name} (${copy})`;
      const namesake = lessons.find((lesson) => lesson?.name === label);
      if (!namesake) lessons.push({ name: label, rounds });
      if (!namesake || JSON.stringify(namesake.rounds) === JSON.stringify(rounds)) break;
    }
  }
  rememberSeries(lessons);
  return lessons.length - before;
}
