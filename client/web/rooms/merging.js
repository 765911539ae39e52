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

  const lessons = recallSeries();
  const spellings = new Set(lessons.map((lesson) => JSON.stringify(lesson)));
  const added = series.filter((lesson) => !spellings.has(JSON.stringify(lesson)));
  if (added.length > 0) rememberSeries([...lessons, ...added]);
  return { rooms: here.size - before, lessons: added.length };
}
