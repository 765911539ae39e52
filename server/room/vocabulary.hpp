#pragma once

#include <chrono>
#include <string>

#include "protocol/http_bodies.hpp"

namespace tileturn::room {

using protocol::CommandId;
using protocol::CommandSet;
using protocol::ErrorCode;
using protocol::MemberId;
using protocol::Millis;
using protocol::MoveKind;
using protocol::Outcome;
using protocol::Phase;
using protocol::Refusal;
using protocol::refuse;
using protocol::TurnReason;
using protocol::WalkRoute;

// The time that servers have spent running on this database. It stands still while the server is down, so a
// restart charges no round's clock and needs no event.
struct Uptime {};
using Instant = std::chrono::time_point<Uptime, Millis>;

// Tokens themselves are never kept.
using TokenHash = ShortText<64>;

// Plain spectators are not stored, so their ids follow from their tokens.
inline MemberId spectatorIdFor(const TokenHash& token) {
  constexpr std::size_t digits = 12;
  return MemberId("s" + token.text().substr(0, digits));
}

template <typename... Kinds>
bool isAmong(const auto& variant) {
  return (std::holds_alternative<Kinds>(variant) || ...);
}

// Who is acting. It comes from the connection, never from a message.
struct Actor {
  MemberId id;
  TokenHash tokenHash;
  bool isHost = false;
  bool isKnown = false;      // On joining: whether the room has the token already.
  bool watchesOnly = false;  // They came by the watch code.
};

}  // namespace tileturn::room
