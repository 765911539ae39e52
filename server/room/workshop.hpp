#pragma once

#include <optional>

#include "server/room/decide.hpp"

// The rules of a workshop's commands: where each goes, and what the tables are told with it.
namespace tileturn::room {

enum class Reach { workshop, oneTable, allTables };

// Refuses what is a duplicate, is not this member's to send, or names no table where it needs one.
Result<Reach, Refusal> reachOf(const Room& workshop, const Actor& actor, const protocol::Command& command);

Relay relayFrom(const Room& workshop, Reach reach, Instant now);

// Once the workshop has taken a command to all, what keeps the tables in step with it.
protocol::Action actionForTables(const Table& workshop, const protocol::Action& action);

// Whether showing the workshop's key to all would spoil this table's round.
bool isStillPlaying(const Room& table, const Room& workshop, Instant now);

std::optional<Refusal> objectionInWorkshop(const Setup& setup);

// A table as its workshop's overview knows it.
struct TableReport {
  protocol::TableSummary summary;  // Whole, but for the distance.
  Instant at;
  int tilesMoved = 0;
};

TableReport reportOn(const std::string& code, const Table& table, const protocol::State& state, Instant now);

}  // namespace tileturn::room
