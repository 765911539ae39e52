/** On paper a turn is always this many moves. */
export const TURN_LENGTH = 3;

/**
 * The last group may be short.
 * @template T
 * @param {T[]} items
 * @param {number} length
 */
export function inGroups(items, length) {
  const count = Math.ceil(items.length / length);
  return Array.from({ length: count }, (_, group) => items.slice(group * length, (group + 1) * length));
}
