#include "server/net/visitor.hpp"

#include <fmt/core.h>

namespace tileturn::net {

using engine::Instant;
using protocol::Refusal;

std::optional<Refusal> Visitor::openSocket(Instant now) {
  return spend(sockets_, 1, now, "new connections");
}

std::optional<Refusal> Visitor::makeRooms(int count, Instant now) {
  return spend(rooms_, count, now, "new rooms and puzzles");
}

std::optional<Refusal> Visitor::readLog(Instant now) {
  return spend(logReadings_, 1, now, "downloads and reviews");
}

bool Visitor::hasUsedNothing(Instant now) const {
  return guesses.areUnused(now) && sockets_.isUnused(now) && rooms_.isUnused(now) &&
         logReadings_.isUnused(now);
}

std::optional<Refusal> Visitor::spend(engine::RateLimit& limit, int count, Instant now,
                                      std::string_view what) const {
  if (isExempt_ || limit.allows(now, count)) return std::nullopt;
  onRefused_(what, now);
  return Refusal{
      protocol::ErrorCode::rateLimited,
      fmt::format("Too many {} have been asked for from your network. Try again in a minute.", what)};
}

}  // namespace tileturn::net
