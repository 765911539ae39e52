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

protocol::PastRound entryFor(const Round& round, const Secrets& secrets, Instant now) {
  protocol::PastRound entry{.round = round.number,
                            .size = secrets.puzzle.start.size(),
                            .day = secrets.puzzle.day,
                            .outcome = round.outcome.value(),
                            .moves = round.moves,
                            .hints = round.hints,
                            .elapsed = round.clock.elapsed(now)};
  if (const auto* name = std::get_if<protocol::NamedPuzzle>(&secrets.puzzleChoice)) entry.puzzle = *name;
  if (const auto* at = std::get_if<protocol::AtDistance>(&secrets.puzzleChoice)) entry.distance = at->moves;
  return entry;
}

void addRound(const Round& round, std::vector<protocol::PastRound>& list, protocol::Totals& totals) {
  if (!round.entry || round.played.empty()) return;
  if (list.size() == protocol::limits::roundsListed) list.erase(list.begin());
  const protocol::PastRound& entry = list.emplace_back(*round.entry);
  ++totals.rounds;
  totals.solved += entry.outcome == Outcome::solved ? 1 : 0;
  totals.moves += entry.moves;
  totals.hints += entry.hints;
  totals.elapsed += entry.elapsed;
}

std::optional<protocol::RoundSummary> summarizeRound(const Game& game, Instant now) {
  const Round& round = game.round;
  if (round.parts.empty()) return std::nullopt;
  auto parts = round.parts;
  for (const auto& [player, share] : round.shares) {
    parts[player].moves = share.moves;
    parts[player].hints = share.hints;
  }
  return {{.round = round.number,
           .start = round.start.value(),
           .phase = round.phase,
           .outcome = round.outcome,
           .result = resultSoFar(game, now),
           .workshopRound = game.workshop ? game.workshopRound : round.number,
           .extra = round.ownPuzzle,
           .parts = std::move(parts),
           .playerIds = round.players}};
}

std::vector<protocol::RoundSummary> summarizeRounds(const Game& game, Instant now) {
  std::vector<protocol::RoundSummary> rounds = game.earlierRounds;
  if (auto present = summarizeRound(game, now)) rounds.push_back(std::move(*present));
  for (protocol::RoundSummary& round : rounds) {
    for (const MemberId& player : round.playerIds) round.players.push_back(game.nameOf(player));
  }
  return rounds;
}

}  // namespace tileturn::room
