#include "server/room/round/results.hpp"

#include <algorithm>

namespace tileturn::room {
namespace {

// Those who played in the round: the seats in order, then those who have left.
std::vector<protocol::Share> sharesOf(const Game& game) {
  const Round& round = game.round;
  std::vector<protocol::Share> shares;
  const auto add = [&](const MemberId& player) {
    shares.push_back(round.shares.contains(player) ? round.shares.at(player) : protocol::Share{player});
  };
  for (const Seat& seat : game.seating.seats()) {
    if (std::count(round.players.begin(), round.players.end(), seat.player) > 0) add(seat.player);
  }
  for (const MemberId& player : round.players) {
    if (game.seating.find(player) == nullptr) add(player);
  }
  return shares;
}

}  // namespace

protocol::RoundResult resultSoFar(const Game& game, Instant now) {
  const Round& round = game.round;
  int netMoves = 0;
  for (const StandingSlide& slide : round.standing) netMoves += static_cast<int>(slide.tiles.size());
  auto bounds = round.keyBounds;
  // The players' own route counts too, and may be the one that meets the lower bound.
  if (bounds && round.outcome == Outcome::solved) bounds->atMost = std::min(bounds->atMost, netMoves);
  return {round.moves, netMoves, round.hints, round.clock.elapsed(now), bounds, sharesOf(game)};
}

std::optional<protocol::RoundSummary> summarizeRound(const Game& game, Instant now) {
  const Round& round = game.round;
  if (round.players.empty()) return std::nullopt;
  return {{round.number, round.players, round.start.value(), round.phase, round.outcome,
           resultSoFar(game, now), game.workshopRound, round.ownPuzzle}};
}

std::vector<protocol::RoundSummary> summarizeRounds(const Game& game, Instant now) {
  std::vector<protocol::RoundSummary> rounds = game.earlierRounds;
  if (auto present = summarizeRound(game, now)) rounds.push_back(std::move(*present));
  for (protocol::RoundSummary& round : rounds) {
    for (std::string& player : round.players) player = game.names.at(player);
  }
  return rounds;
}

}  // namespace tileturn::room
