// For the type checker: the protocol's types, and the page's own. No browser loads this file.
/** @import * as protocol from "../../protocol/generated/types.js" */
export * from "../../protocol/generated/types.js";

/**
 * @typedef {protocol.Board} Position Row by row, with 0 for the gap.
 * @typedef {Pick<protocol.Join, "role" | "name"> & {token?: string, hostToken?: string}} Seat A role before the first
 *   welcome, and a token after it.
 * @typedef {Omit<protocol.FieldsOf<"walk">, "table">} Steering
 * @typedef {{code: string, message: string}} Refusal The server's, or one made by the page.
 * @typedef {{type: protocol.CommandType, id: number, [field: string]: any}} Outgoing A command of any type.
 *
 * @typedef {object} HostedRoom A room or workshop that this browser hosts, as it was last heard of.
 * @property {string} code
 * @property {string} hostToken
 * @property {string[]} [spareTokens] Others that came by link or file, to try if that one is refused.
 * @property {"room" | "workshop"} [kind] Missing while it may yet prove to be a solo game or a table.
 * @property {"doubted" | "refused" | "gone"} [trouble] `doubted` when a join has failed, until the server says why.
 * @property {number} [checkedAt] When the server last confirmed the token.
 * @property {string | null} [title]
 * @property {number} [createdAt]
 * @property {number | null} [keptUntil]
 * @property {number} [people]
 * @property {protocol.Phase} [phase]
 * @property {number} [round]
 * @property {protocol.SeriesPlace | null} [series]
 * @property {boolean} [isSaved] Whether a private link or file has it.
 * @property {"made" | "ended"} [declinedAt] The last moment at which the host would not save one.
 *
 * @typedef {object} Unsent A tab's unanswered commands that have an `at`, and what it had heard of the room.
 * @property {string} tab
 * @property {string} token
 * @property {string} room
 * @property {string} you
 * @property {number} round
 * @property {number} movesSeen
 * @property {Outgoing[]} commands
 */

/**
 * @template T
 * @typedef {{value: T, refusal?: undefined} | {value?: undefined, refusal: Refusal}} Answer
 */
