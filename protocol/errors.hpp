#pragma once

#include <string>

#include "common/base/spelling.hpp"
#include "common/puzzle/board.hpp"

namespace tileturn::protocol {

enum class ErrorCode {
  badMessage,
  badSettings,
  badBoard,
  unsolvable,
  noSuchRoom,
  roomFull,
  badToken,
  notAllowed,
  wrongPhase,
  notYourTurn,
  illegalMove,
  exceedsTurn,
  nothingToUndo,
  duplicate,
  stale,
  replaced,
  rateLimited,
  busy,
  unavailable,
  notFound,
  badRequest,
  overLimit,
  badPassword,
  unknown,  // Never sent: how a client reads a code newer than itself.
};

constexpr auto spellings(ErrorCode) {
  return spelled("bad_message", "bad_settings", "bad_board", "unsolvable", "no_such_room", "room_full",
                 "bad_token", "not_allowed", "wrong_phase", "not_your_turn", "illegal_move", "exceeds_turn",
                 "nothing_to_undo", "duplicate", "stale", "replaced", "rate_limited", "busy", "unavailable",
                 "not_found", "bad_request", "over_limit", "bad_password", "unknown");
}

// The message is shown to players as it is.
struct Refusal {
  ErrorCode code;
  Phrase message;
  bool operator==(const Refusal&) const = default;
};

inline Refusal refusalOf(const BoardError& error) {
  return {error.kind == BoardError::Kind::unsolvable ? ErrorCode::unsolvable : ErrorCode::badBoard,
          error.message};
}

enum class CloseCode { shuttingDown = 1001, refused = 1008, tryAgain = 1013, replaced = 4001 };

}  // namespace tileturn::protocol
