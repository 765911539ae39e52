#pragma once

#include <optional>

#include "server/room/presence.hpp"

// The limits on one room. `records` counts those in its log.
namespace tileturn::room {

std::optional<Refusal> objectionToAnotherRecord(std::int64_t records);

// A round that is full can still be stopped and followed by another.
std::optional<Refusal> objectionToGrowth(const Table& table, std::int64_t records, const Events& events);

// `events` are those of the join. The host, and whoever has had a seat, always get in.
std::optional<Refusal> objectionToArrival(const Table& table, const Presence& presence, std::int64_t records,
                                          const Actor& actor, const Events& events);

}  // namespace tileturn::room
