#include "server/room/results.hpp"

#include <algorithm>

namespace tileturn::room {
namespace {

// The seats in order, then those who moved and have left.
std::vector<protocol::Share> sharesOf(const Table& table) {
  const auto& made = table.round.shares;
  std::vector<protocol::Share> shares;
  for (const Seat& seat : table.seating.seats()) {
    shares.push_back(made.contains(seat.player) ? made.at(seat.player) : protocol::Share{seat.player});
  }
  for (const auto& [player, share] : made) {
    if (table.seating.find(player) == nullptr) shares.push_back(share);
  }
  return shares;
}

}  // namespace

protocol::RoundResult resultSoFar(const Table& table, Instant now) {
  const Round& round = table.round;
  int netMoves = 0;
  for (const StandingSlide& slide : round.standing) netMoves += static_cast<int>(slide.tiles.size());
  auto bounds = round.keyBounds;
  // The players' own route counts too, and may be the one that meets the lower bound.
  if (bounds && round.outcome == Outcome::solved) bounds->atMost = std::min(bounds->atMost, netMoves);
  return {round.moves, netMoves, round.hints, round.clock.elapsed(now), bounds, sharesOf(table)};
}

std::optional<protocol::RoundSummary> summarizeRound(const Table& table, Instant now) {
  const Round& round = table.round;
  if (round.players.empty()) return std::nullopt;
  protocol::RoundSummary summary{round.number,        {},
                                 round.start.value(), round.phase,
                                 round.outcome,       resultSoFar(table, now),
                                 table.workshopRound, round.ownPuzzle};
  for (const MemberId& player : round.players) summary.players.push_back(table.names.at(player));
  return summary;
}

std::vector<protocol::RoundSummary> summarizeRounds(const Table& table, Instant now) {
  std::vector<protocol::RoundSummary> rounds = table.earlierRounds;
  if (auto present = summarizeRound(table, now)) rounds.push_back(std::move(*present));
  return rounds;
}

}  // namespace tileturn::room
