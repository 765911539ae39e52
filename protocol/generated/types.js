// Written by scripts/generate from the headers in protocol/.

/**
 * @typedef {number} Count
 * @typedef {number} Seconds
 * @typedef {number} Tile
 * @typedef {number} TableNumber
 * @typedef {string} Member
 * @typedef {string} PersonName
 * @typedef {Record<string, string>} Names
 * @typedef {string} Title
 * @typedef {string} RoomCode
 * @typedef {Array<number>} Board
 * @typedef {string | Array<unknown>} GivenBoard
 * @typedef {"slide" | "undo" | "hint" | "coach" | "pass" | "suggest" | "point" | "react" | "vote" | "sit" | "leave" | "rename" | "ping" | "ask" | "start" | "pause" | "resume" | "stop" | "skip" | "extend" | "limit" | "newPuzzle" | "addSeat" | "remove" | "reorder" | "lock" | "adjust" | "watchLink" | "seatLink" | "preview" | "key" | "reveal" | "walk" | "closeWalk" | "help" | "moveSeat" | "showTables" | "addTables" | "mix"} CommandType
 * @typedef {"lobby" | "playing" | "paused" | "ended"} Phase
 * @typedef {"solved" | "timeUp" | "stopped"} Outcome
 * @typedef {"classic" | "tabletop"} RuleSet
 * @typedef {"single" | "line"} SlideRule
 * @typedef {"recorded" | "rewind"} UndoRule
 * @typedef {"host" | "firstMove"} StartOn
 * @typedef {"own" | "harbour" | "garden" | "space" | "train"} Picture
 * @typedef {{rules: RuleSet, size: number, slides: SlideRule, undo: UndoRule, timeLimit: number | null, turnLength: number, hints: boolean, grace: number, startOn: StartOn, privateLogs: boolean, coach: boolean, signals: boolean, votes: boolean, seats: number, title: Title | null, picture: Picture | null}} Settings
 * @typedef {{id: Member, name: PersonName, label?: string, present: boolean, passedOver?: boolean, device?: boolean}} Player
 * @typedef {{player: Member, left: Count | null, graceMs?: Count, undoes?: Member}} Turn
 * @typedef {{player: Member, tile: Tile, tiles: Array<Tile>}} Suggestion
 * @typedef {{tile: Tile, count: Count}} VoteCount
 * @typedef {{atLeast: Count, atMost: Count}} Bounds
 * @typedef {{player: Member, moves: Count, hints: Count}} Share
 * @typedef {{moves: Count, netMoves: Count, hints: Count, elapsedMs: Count, shortest: Count | null, bounds: Bounds | null, shares: Array<Share>}} RoundResult
 * @typedef {"key" | "finish" | "played"} WalkRoute
 * @typedef {{route: WalkRoute, start: Board, tiles: Array<Tile>, step: Count, board: Board, playing: boolean, shortest: boolean}} WalkThrough
 * @typedef {{code: RoomCode, tables: TableNumber, table: TableNumber | null, shown: boolean}} WorkshopPlace
 * @typedef {{key: string, args: Record<string, any>}} Phrase
 * @typedef {"up" | "down" | "left" | "right"} Direction
 * @typedef {{tile: Tile, direction: Direction}} Move
 * @typedef {{goal: string, goalKeyed: Phrase, step: string, stepKeyed: Phrase, tiles: Array<Tile>, squares: Array<Count>, finished: Array<Count>, next: Move | null}} Advice
 * @typedef {"shuffle" | "uniform" | "easy" | "longer" | "ending" | "pair" | "daily"} NamedPuzzle
 * @typedef {NamedPuzzle | {distance: Count} | {board: GivenBoard} | {slides: Array<Tile>}} Puzzle
 * @typedef {{round: Count, size: Count, puzzle?: NamedPuzzle, distance?: Count, day?: string, outcome: Outcome, moves: Count, hints: Count, elapsedMs: Count}} PastRound
 * @typedef {{rounds: Count, solved: Count, moves: Count, hints: Count, elapsedMs: Count}} Totals
 * @typedef {{step: Count, of: Count}} SeriesPlace
 * @typedef {{elapsedMs: Count, limitMs: Count | null, running: boolean}} ClockReading
 * @typedef {{phase: Phase, outcome: Outcome | null, round: Count, settings: Settings, board: Board | null, start: Board | null, version: Count, moves: Count, hints: Count, home: Count, players: Array<Player>, names: Names, spectators: Count, hostAway: boolean, locked: boolean, turn: Turn | null, suggestions: Array<Suggestion>, votes: Array<VoteCount>, result: RoundResult | null, revealed: boolean, walk: WalkThrough | null, workshop: WorkshopPlace | null, help: boolean, coach: Advice | null, next: Puzzle | null, extra: Puzzle | null, rounds: Array<PastRound>, totals: Totals, series: SeriesPlace | null, turnedAway: Count, photo: string | null, clock: ClockReading}} State
 * @typedef {"slide" | "undo" | "hint"} MoveKind
 * @typedef {{type: "move", kind: MoveKind, tile: Tile, direction: Direction, player: Member, helper: Member | null, elapsedMs: Count, shortest?: boolean, coach?: boolean, suggestedBy?: Array<Member>, undoes?: Member}} MoveEvent
 * @typedef {{type: "newPuzzle", round: Count}} NewPuzzleEvent
 * @typedef {"started" | "paused" | "resumed" | "revealed"} PhaseEventType
 * @typedef {{type: PhaseEventType}} PhaseEvent
 * @typedef {{type: "extended", seconds: number}} ExtendedEvent
 * @typedef {{type: "ended", outcome: Outcome}} EndedEvent
 * @typedef {"joined" | "left" | "removed" | "moved" | "keySeen" | "coached"} PlayerEventType
 * @typedef {{type: PlayerEventType, player: Member}} PlayerEvent
 * @typedef {"moves" | "pass" | "skip" | "away" | "left" | "round"} TurnReason
 * @typedef {{type: "turn", player: Member, reason: TurnReason}} TurnEvent
 * @typedef {{type: "suggested", player: Member, tile: Tile, tiles: Array<Tile>}} SuggestedEvent
 * @typedef {MoveEvent | NewPuzzleEvent | PhaseEvent | ExtendedEvent | EndedEvent | PlayerEvent | TurnEvent | SuggestedEvent} RoomEvent
 * @typedef {{type: "welcome", room: RoomCode, you: Member, token: string, host: boolean, watchOnly?: boolean, keptUntil?: Count | null, lastId: Count, can: Array<CommandType>, state: State, log: Array<RoomEvent>}} Welcome
 * @typedef {{phase?: Phase, outcome?: Outcome | null, round?: Count, settings?: Settings, board?: Board | null, start?: Board | null, version?: Count, moves?: Count, hints?: Count, home?: Count, players?: Array<Player>, names?: Names, spectators?: Count, hostAway?: boolean, locked?: boolean, turn?: Turn | null, suggestions?: Array<Suggestion>, votes?: Array<VoteCount>, result?: RoundResult | null, revealed?: boolean, walk?: WalkThrough | null, workshop?: WorkshopPlace | null, help?: boolean, coach?: Advice | null, next?: Puzzle | null, extra?: Puzzle | null, rounds?: Array<PastRound>, totals?: Totals, series?: SeriesPlace | null, turnedAway?: Count, photo?: string | null, clock?: ClockReading}} StateChanges
 * @typedef {{by: Member, id: Count}} Cause
 * @typedef {{type: "update", state: StateChanges, events: Array<RoomEvent>, cause: Cause | null, can?: Array<CommandType>}} Update
 * @typedef {"bad_message" | "bad_settings" | "bad_board" | "unsolvable" | "no_such_room" | "room_full" | "bad_token" | "not_allowed" | "wrong_phase" | "not_your_turn" | "illegal_move" | "exceeds_turn" | "nothing_to_undo" | "duplicate" | "stale" | "replaced" | "rate_limited" | "busy" | "unavailable" | "not_found" | "bad_request" | "over_limit" | "bad_password"} ErrorCode
 * @typedef {{table: TableNumber, code: ErrorCode, message: string, key: string, args: Record<string, any>}} Unapplied
 * @typedef {{type: "reply", id: Count, start?: Board, tiles?: Array<Tile>, shortest?: boolean, token?: string, code?: RoomCode, rooms?: Array<RoomCode>, unapplied?: Array<Unapplied>, text?: string, textKeyed?: Phrase}} Reply
 * @typedef {"yes" | "no" | "wait" | "idea" | "help" | "bravo"} Reaction
 * @typedef {{type: "signal", from: Member, tile?: Tile, reaction?: Reaction}} Signal
 * @typedef {{type: "error", id: Count | null, code: ErrorCode, message: string, key: string, args: Record<string, any>}} ErrorMessage
 * @typedef {{table: TableNumber, round: Count, phase: Phase, outcome: Outcome | null, players: Array<Player>, solved: boolean, solvedMs?: Count, board?: Board | null, mover?: Member | null, moves?: Count, hints?: Count, home?: Count, clock?: ClockReading, distance?: Bounds | null, solvedMoves?: Count, walkLength?: Count, ownPuzzle?: boolean, code?: RoomCode, help?: boolean, idleMs?: Count, can?: Array<CommandType>}} TableSummary
 * @typedef {{type: "tables", tables: Array<TableSummary>}} Overview
 * @typedef {{gentle: Count, steady: Count, tough: Count, fiendish: Count}} Levels
 * @typedef {{size: Count, farthest: Count, levels: Levels, quickest: Count}} SizeChoice
 * @typedef {{name: NamedPuzzle, drawn: boolean, size: Count | null, start: Board | null}} NamedChoice
 * @typedef {{settings: Settings, puzzle: Puzzle}} RuleSetChoice
 * @typedef {{rules?: RuleSet, size?: number, puzzle?: Puzzle, slides?: SlideRule, undo?: UndoRule, timeLimit?: number | null, turnLength?: number, hints?: boolean, grace?: number, startOn?: StartOn, privateLogs?: boolean, coach?: boolean, signals?: boolean, votes?: boolean, seats?: number, title?: Title | null, picture?: Picture | null, series?: Array<SettingsChange> | null}} SettingsChange
 * @typedef {{name: string, rounds: Array<SettingsChange>}} SeriesChoice
 * @typedef {{seats: Count, tables: Count, nameCharacters: Count, titleCharacters: Count, photoBytes: Count, roundsInSeries: Count, turnLength: Count, seconds: Count, movesInPlan: Count, sizes: Array<SizeChoice>, puzzles: Array<NamedChoice>, ruleSets: Array<RuleSetChoice>, series: Array<SeriesChoice>, pictures: Array<Picture>}} Choices
 * @typedef {{code: RoomCode, hostToken: string, rooms?: Array<RoomCode>}} CreatedRoom
 * @typedef {{address: string | null, localOnly: boolean}} ServerAddress
 * @typedef {{createdAt: Count, keptUntil: Count | null, round: Count, series: SeriesPlace | null, people: Count, setup: SettingsChange}} Hosting
 * @typedef {{code: RoomCode, phase: Phase, settings: Settings, start: Board | null, players: Array<string>, seatsFree: Count, locked: boolean, workshop: WorkshopPlace | null, invitation: string | null, localOnly: boolean, watchOnly?: boolean, deserted?: boolean, hosting?: Hosting}} RoomInfo
 * @typedef {{round: Count, start: Board, outcome: Outcome | null, moves: Array<MoveEvent>}} RoundLog
 * @typedef {{code: RoomCode, names: Names, rounds: Array<RoundLog>}} RoomLog
 * @typedef {{round: Count, extra: boolean, table: TableNumber | null, code: RoomCode, tableRound: Count, phase: Phase, outcome: Outcome | null, elapsedMs: Count, moves: Count, hints: Count, suggestionsMade: Count, suggestionsTaken: Count}} PersonRound
 * @typedef {{person: string, name: string, rounds: Array<PersonRound>}} PersonResults
 * @typedef {{people: Array<PersonResults>}} PeopleResults
 * @typedef {{start: Board, tiles: Array<Tile>, shortest: boolean}} AnswerKey
 * @typedef {{solved: boolean, tiles: Array<Tile>, turnEnds: Array<Count>, board: Board, badMove: Count | null, message: string, messageKeyed: Phrase, note: string | null, noteKeyed: Phrase | null}} MoveCheck
 * @typedef {{closer: boolean, proven: boolean, better: Move | null, helps: boolean}} Mark
 * @typedef {{from: Count, to: Count, returned: boolean}} Detour
 * @typedef {{player: Member, moves: Count, closer: Count, hints: Count, suggestionsTaken: Count}} Contribution
 * @typedef {"firstRow" | "firstColumn" | "secondRow" | "secondColumn" | "last"} MilestoneName
 * @typedef {{name: MilestoneName, reached: boolean, after: Count, to: Count, moves: Count, helped: Count, elapsedMs: Count, players: Array<Member>}} Milestone
 * @typedef {{code: RoomCode, round: Count, start: Board, outcome: Outcome | null, moves: Array<MoveEvent>, result: RoundResult, names: Names, distances: Array<Bounds>, marks: Array<Mark>, exact: boolean, firstWrongTurn: Count | null, longestDetour: Detour | null, players: Array<Contribution>, milestones: Array<Milestone>, story: Array<string>, storyKeyed: Array<Phrase>, sentences: Array<string>, sentencesKeyed: Array<Phrase>}} Review
 * @typedef {{names: Names, milestones: Array<Milestone>, story: Array<string>, storyKeyed: Array<Phrase>}} Outline
 * @typedef {{done: Count, total: Count, outline?: Outline}} ReviewProgress
 * @typedef {{text: string, textKeyed: Phrase}} ReviewAnswer
 * @typedef {{code: ErrorCode, message: string, key: string, args: Record<string, any>}} Refusal
 * @typedef {{error: Refusal}} HttpError
 * @typedef {{rules?: RuleSet, size?: number, puzzle?: Puzzle, slides?: SlideRule, undo?: UndoRule, timeLimit?: number | null, turnLength?: number, hints?: boolean, grace?: number, startOn?: StartOn, privateLogs?: boolean, coach?: boolean, signals?: boolean, votes?: boolean, seats?: number, title?: Title | null, picture?: Picture | null, series?: Array<SettingsChange> | null, tables: number}} WorkshopRequest
 * @typedef {{board: GivenBoard, moves: string | Array<Count>, round?: Count, gap?: boolean}} CheckRequest
 * @typedef {"player" | "spectator"} Role
 * @typedef {"goal" | "move" | "play"} CoachShow
 * @typedef {{type: "join", protocol: number, token?: string | null, name?: PersonName | null, role?: Role, joinKey?: string | null, hostToken?: string | null}} Join
 * @typedef {{type: "slide", id: Count, tile?: Tile, direction?: Direction, at?: Count, helper?: boolean, elapsedMs?: number}
 *   | {type: "undo", id: Count, at?: Count, helper?: boolean, elapsedMs?: number}
 *   | {type: "hint", id: Count, at?: Count, helper?: boolean, elapsedMs?: number}
 *   | {type: "coach", id: Count, show?: CoachShow, at?: Count, helper?: boolean, elapsedMs?: number}
 *   | {type: "pass", id: Count, at?: Count, helper?: boolean, elapsedMs?: number}
 *   | {type: "suggest", id: Count, tile?: Tile, tiles?: Array<Tile>, at?: Count}
 *   | {type: "point", id: Count, tile: Tile}
 *   | {type: "react", id: Count, reaction: Reaction}
 *   | {type: "vote", id: Count, tile: Tile, at?: Count}
 *   | {type: "sit", id: Count, name: PersonName}
 *   | {type: "leave", id: Count}
 *   | {type: "rename", id: Count, table?: TableNumber, name: PersonName, player?: Member}
 *   | {type: "ping", id: Count}
 *   | {type: "ask", id: Count, question: string, board?: GivenBoard}
 *   | {type: "start", id: Count, table?: TableNumber}
 *   | {type: "pause", id: Count, table?: TableNumber}
 *   | {type: "resume", id: Count, table?: TableNumber}
 *   | {type: "stop", id: Count, table?: TableNumber}
 *   | {type: "skip", id: Count, table?: TableNumber}
 *   | {type: "extend", id: Count, table?: TableNumber, seconds: number}
 *   | {type: "limit", id: Count, table?: TableNumber, seconds: number | null}
 *   | {type: "newPuzzle", id: Count, table?: TableNumber, settings?: SettingsChange, replace?: boolean, again?: boolean, fresh?: boolean}
 *   | {type: "addSeat", id: Count, table?: TableNumber, name: PersonName}
 *   | {type: "remove", id: Count, table?: TableNumber, player: Member}
 *   | {type: "reorder", id: Count, table?: TableNumber, players: Array<Member>}
 *   | {type: "lock", id: Count, table?: TableNumber, locked: boolean}
 *   | {type: "adjust", id: Count, table?: TableNumber, signals?: boolean, votes?: boolean, title?: Title | null, picture?: Picture | null}
 *   | {type: "watchLink", id: Count, table?: TableNumber}
 *   | {type: "seatLink", id: Count, table?: TableNumber, player: Member}
 *   | {type: "preview", id: Count, table?: TableNumber}
 *   | {type: "key", id: Count, table?: TableNumber}
 *   | {type: "reveal", id: Count, table?: TableNumber}
 *   | {type: "walk", id: Count, table?: TableNumber, step?: Count, route?: WalkRoute, play?: boolean}
 *   | {type: "closeWalk", id: Count, table?: TableNumber}
 *   | {type: "help", id: Count, table?: TableNumber, wanted: boolean}
 *   | {type: "moveSeat", id: Count, table?: TableNumber, player: Member, to: TableNumber, swap?: Member}
 *   | {type: "showTables", id: Count, shown: boolean}
 *   | {type: "addTables", id: Count, count: number}
 *   | {type: "mix", id: Count}} Command
 * @typedef {Welcome | Update | Reply | Signal | ErrorMessage | Overview} ServerMessage
 */

/**
 * A command's own fields.
 * @template {CommandType} Type
 * @typedef {Omit<Extract<Command, {type: Type}>, "type" | "id">} FieldsOf
 */

export {};
