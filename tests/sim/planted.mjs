/** Bugs that the simulator must catch, each as [what it is, file, right code, wrong code]. */
export const PLANTED = [
  [
    "an update goes out before its commit",
    "server/engine/journal.cpp",
    "if (isIdle()) return sequel(nullptr);",
    "if (waiting_.empty()) return sequel(nullptr);",
  ],
  [
    "a failed commit is announced all the same",
    "server/engine/journal.cpp",
    "for (const Sequel& sequel : sequels) sequel(&lost);",
    "for (const Sequel& sequel : sequels) sequel(nullptr);",
  ],
  [
    "a room goes on after a failed commit without reloading",
    "server/engine/journal.cpp",
    "  onLoss_(*error);",
    "",
  ],
  [
    "a commit of unknown fate leaves clients without its events",
    "server/engine/live_room.cpp",
    "if (reloading && journal_.storedRecords() != std::ssize(*records))",
    "if (false)",
  ],
  [
    "a command goes ahead of a passed deadline",
    "server/engine/live_room_commands.cpp",
    "    settleDue(now);",
    "",
  ],
  [
    "the last command id can be used again",
    "server/room/decide.cpp",
    "if (id > lastId)",
    "if (id >= lastId)",
  ],
  [
    "any player may move",
    "server/room/move_commands.cpp",
    "if (action.helper || mover->player == request.actor.id)",
    "if (true)",
  ],
  [
    "a line slide may overrun the turn",
    "server/room/move_commands.cpp",
    "moves <= *left",
    "moves <= *left + 1",
  ],
  [
    "a fifth player can sit down",
    "server/room/seat_commands.cpp",
    "  if (table.seating.isFull()) return tableFull();",
    "",
  ],
  [
    "anyone can see the key",
    "server/room/key_commands.cpp",
    'if (!request.actor.isHost) return onlyTheHostCan("see the key");',
    "",
  ],
  [
    "a field is left out of the stored form",
    "server/store/stored_form.hpp",
    '("turnSpent", event.turnSpent)',
    "",
  ],
  [
    "the client never notices a dead link",
    "client/core/session.cpp",
    "deadline_ = now() + silenceBeforeDrop;",
    "deadline_ = Instant::max();",
  ],
];
