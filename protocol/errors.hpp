#pragma once

#include <array>

#include "common/puzzle/board.hpp"
#include "protocol/form.hpp"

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

struct ErrorCause {
  std::string_view code;
  std::string_view about;
};

// In the same order.
constexpr auto errorCauses = std::to_array<ErrorCause>({
    {"bad_message", "Not JSON, an unknown type or field, a wrong value, or a command before `join`."},
    {"bad_settings", "A wrong setting."},
    {"bad_board", "A board that is unreadable or already solved."},
    {"unsolvable", "A board that cannot reach the target."},
    {"no_such_room", "No room has that code."},
    {"room_full", "No seat is free."},
    {"bad_token", "A missing token, or one of another room."},
    {"not_allowed", "Your role may not, hints are off, or the room is locked."},
    {"wrong_phase", "Not in this phase of the round."},
    {"not_your_turn", ""},
    {"illegal_move", "The message lists the tiles that can move."},
    {"exceeds_turn", "A line slide or recorded undo longer than what is left of the turn."},
    {"nothing_to_undo", ""},
    {"duplicate", "The `id` is not above `lastId`. It does not say that this command was applied."},
    {"stale", "`at` is not the `version`, or another change overtook a hint."},
    {"replaced", "A newer connection has your token. Do not reconnect unasked."},
    {"rate_limited", "Try again shortly."},
    {"busy", "Try again shortly."},
    {"unavailable", "The database failed, or the room is changing servers. Try again shortly."},
    {"not_found", "No such route or round."},
    {"bad_request", "An HTTP request that is malformed, too large or of the wrong method."},
    {"over_limit", "The room or the round has all that it can hold."},
    {"bad_password", "The server's password is missing or wrong."},
    {"unknown", ""},
});

constexpr auto spellings(ErrorCode) {
  std::array<std::string_view, static_cast<std::size_t>(ErrorCode::unknown) + 1> codes;
  static_assert(codes.size() == errorCauses.size());
  for (std::size_t index = 0; index < codes.size(); ++index) codes[index] = errorCauses[index].code;
  return codes;
}

struct Refusal {
  ErrorCode code = ErrorCode::unknown;
  Phrase message;
  bool operator==(const Refusal&) const = default;

  static void describe(auto& form) {
    form.required("code", &Refusal::code, As::openEnded);
    form.required("message", &Refusal::message, As::english, "Written for players: show it as it is.");
    form.merged(&Refusal::message);
  }
};

inline Refusal refuse(ErrorCode code, const char* key, Arguments arguments = {}) {
  return {code, phrase(key, std::move(arguments))};
}

inline Refusal refusalOf(const BoardError& error) {
  return {error.kind == BoardError::Kind::unsolvable ? ErrorCode::unsolvable : ErrorCode::badBoard,
          error.message};
}

enum class CloseCode { shuttingDown = 1001, refused = 1008, tryAgain = 1013, replaced = 4001 };

}  // namespace tileturn::protocol
