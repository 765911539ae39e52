/**
 * The shapes of protocol/README.md, for the type checker. No browser loads this file.
 *
 * @typedef {"up" | "down" | "left" | "right"} Direction
 * @typedef {number[]} Position Row by row, with 0 for the gap.
 *
 * @typedef {string | {board: string} | {distance: number} | {slides: number[]}} Puzzle
 *
 * @typedef {object} Settings
 * @property {string} rules
 * @property {number} size
 * @property {string} slides
 * @property {string} undo
 * @property {number | null} timeLimit
 * @property {number} turnLength
 * @property {boolean} hints
 * @property {boolean} coach
 * @property {number} grace
 * @property {string} [startOn]
 * @property {boolean} [privateLogs]
 * @property {Puzzle} [puzzle]
 *
 * @typedef {{id: string, name: string, present: boolean, passedOver?: boolean, device?: boolean}} Player
 * @typedef {{player: string, left: number | null, graceMs?: number}} Turn
 * @typedef {{player: string, moves: number, hints: number}} Share
 *
 * @typedef {object} Result
 * @property {number} moves
 * @property {number} netMoves
 * @property {number} hints
 * @property {number} elapsedMs
 * @property {number | null} shortest
 * @property {{atLeast: number, atMost: number} | null} [bounds]
 * @property {Share[]} shares
 *
 * @typedef {{start: Position, tiles: number[], shortest: boolean}} Key
 * @typedef {"key" | "finish" | "played"} Route
 * @typedef {Key & {route: Route, step: number, board: Position, playing: boolean}} Walk
 * @typedef {{step?: number, route?: Route, play?: boolean}} Steering The fields of a `walk` command.
 * @typedef {{code: string, tables: number, table: number | null, shown: boolean}} Workshop
 *
 * @typedef {object} Advice
 * @property {string} goal
 * @property {string} step
 * @property {import("../words/say.js").Phrase} [goalKeyed]
 * @property {import("../words/say.js").Phrase} [stepKeyed]
 * @property {number[]} tiles
 * @property {number[]} squares
 * @property {number[]} finished
 * @property {{tile: number, direction: Direction} | null} next
 *
 * @typedef {object} State
 * @property {"lobby" | "playing" | "paused" | "ended"} phase
 * @property {"solved" | "timeUp" | "stopped" | null} outcome
 * @property {number} round
 * @property {Settings} settings
 * @property {Position | null} board
 * @property {Position | null} start
 * @property {number} version
 * @property {number} moves
 * @property {number} hints
 * @property {number} home
 * @property {Player[]} players
 * @property {Record<string, string>} names
 * @property {number} spectators
 * @property {boolean} hostAway
 * @property {Turn | null} turn
 * @property {{player: string, tile: number}[]} suggestions
 * @property {{elapsedMs: number, limitMs: number | null, running: boolean}} clock
 * @property {Result | null} result
 * @property {boolean} locked
 * @property {boolean} revealed
 * @property {Walk | null} walk
 * @property {Advice | null} coach
 * @property {Workshop | null} workshop
 * @property {boolean} help
 *
 * @typedef {object} TableEntry A table in a workshop's overview. Only hosts always get the optional fields.
 * @property {number} table
 * @property {number} round
 * @property {State["phase"]} phase
 * @property {State["outcome"]} outcome
 * @property {Player[]} players
 * @property {boolean} [solved]
 * @property {Position | null} [board]
 * @property {string | null} [mover]
 * @property {number} [moves]
 * @property {number} [hints]
 * @property {number} [home]
 * @property {State["clock"]} [clock]
 * @property {{atLeast: number, atMost: number} | null} [distance]
 * @property {boolean} [ownPuzzle]
 * @property {string} [code]
 * @property {boolean} [help]
 * @property {number} [idleMs]
 *
 * @typedef {object} Move
 * @property {"move"} type
 * @property {"slide" | "undo" | "hint"} kind
 * @property {number} tile
 * @property {Direction} direction
 * @property {string} player
 * @property {string | null} helper
 * @property {number} elapsedMs
 * @property {boolean} [shortest]
 * @property {boolean} [coach]
 * @property {string[]} [suggestedBy]
 *
 * @typedef {Move
 *   | {type: "newPuzzle" | "started" | "paused" | "resumed" | "revealed"}
 *   | {type: "extended", seconds: number}
 *   | {type: "ended", outcome: "solved" | "timeUp" | "stopped"}
 *   | {type: "joined" | "left" | "removed" | "moved" | "keySeen" | "coached", player: string}
 *   | {type: "turn", player: string, reason: string}
 *   | {type: "suggested", player: string, tile: number}} RoomEvent
 *
 * @typedef {object} Command
 * @property {string} type
 * @property {number} id
 * @property {number} [at]
 * @property {number} [tile]
 * @property {boolean} [helper]
 * @property {number} [elapsedMs]
 * @property {string} [show]
 * @property {boolean} [again]
 * @property {number} [table]
 *
 * @typedef {object} Unsent A tab's unanswered commands that have an `at`, and what it had heard of the room.
 * @property {string} tab
 * @property {string} token
 * @property {string} room
 * @property {string} you
 * @property {number} round
 * @property {number} movesSeen
 * @property {Command[]} commands
 *
 * @typedef {{code: string, message: string}} Refusal
 *
 * @typedef {Partial<Key> & {token?: string, text?: string, textKeyed?: import("../words/say.js").Phrase, unapplied?: (Refusal & {table: number})[]}} Reply
 *
 * @typedef {object} Welcome
 * @property {"welcome"} type
 * @property {string} room
 * @property {string} you
 * @property {string} token
 * @property {boolean} host
 * @property {number | null} [keptUntil]
 * @property {number} lastId
 * @property {State} state
 * @property {RoomEvent[]} log
 *
 * @typedef {object} Update
 * @property {"update"} type
 * @property {Partial<State>} state
 * @property {RoomEvent[]} events
 * @property {{by: string, id: number} | null} cause
 *
 * @typedef {Welcome
 *   | Update
 *   | {type: "tables", tables: TableEntry[]}
 *   | ({type: "reply", id: number} & Reply)
 *   | ({type: "error", id: number | null} & Refusal)} Message
 *
 * @typedef {object} Seat What a `join` says: a role before the first welcome, a token after it.
 * @property {"player" | "spectator"} [role]
 * @property {string} [name]
 * @property {string} [token]
 * @property {string} [hostToken]
 *
 * @typedef {object} RoomSummary
 * @property {string} code
 * @property {State["phase"]} phase
 * @property {Settings} settings
 * @property {Position | null} start
 * @property {string[]} players Empty for a workshop, and for a locked room without a token.
 * @property {boolean} locked
 * @property {Workshop | null} workshop
 * @property {number} seatsFree
 * @property {string | null} invitation
 * @property {boolean} localOnly
 */

/**
 * @template T
 * @typedef {{value: T, refusal?: undefined} | {value?: undefined, refusal: Refusal}} Answer
 */

export {};
