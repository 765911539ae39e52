#include "client/terminal/walk_words.hpp"

#include <fmt/core.h>

#include "client/terminal/narration.hpp"
#include "common/base/text.hpp"

namespace tileturn::client {

using namespace protocol;

namespace {

// The group's own moves are told as they were in play, with who made them.
std::optional<std::string> loggedMove(int step, const Mirror& room) {
  for (const Event& event : room.log()) {
    if (std::holds_alternative<MoveEvent>(event) && --step == 0) return narrate(event, room);
  }
  return std::nullopt;
}

std::string openingSentence(const WalkThrough& walk) {
  if (walk.tiles.empty()) {
    return walk.route == WalkRoute::played ? "No moves were played."
                                           : "It is solved, so there is nothing to finish.";
  }
  return fmt::format("{}, from {}: {}.", titleOf(walk.route),
                     walk.route == WalkRoute::finish ? "where play stopped" : "the start",
                     lengthInWords(walk.tiles, walk.shortest));
}

}  // namespace

std::string_view titleOf(WalkRoute route) {
  return spelled("The key", "The finish", "The moves played").at(static_cast<std::size_t>(route));
}

std::vector<Move> movesAlong(Board start, const Tiles& tiles) {
  std::vector<Move> moves;
  for (const Tile tile : tiles) {
    const auto direction = start.slide(tile);
    if (!direction) break;
    moves.push_back({tile, *direction});
  }
  return moves;
}

std::string describe(Move move) {
  return fmt::format("{} {}", move.tile, spell(move.direction));
}

std::string_view arrowFor(Direction direction) {
  return spelled("↑", "↓", "←", "→").at(static_cast<std::size_t>(direction));
}

std::string lengthInWords(const Tiles& tiles, bool shortest) {
  return countOf(std::ssize(tiles), "move") + (shortest ? ", the shortest possible" : "");
}

std::string stepSentence(const WalkThrough& walk, const Mirror& room) {
  const std::vector<Move> moves = movesAlong(walk.start, walk.tiles);
  if (walk.step < 1 || walk.step > std::ssize(moves)) return openingSentence(walk);
  const auto logged = walk.route == WalkRoute::played ? loggedMove(walk.step, room) : std::nullopt;
  return fmt::format("{}, step {} of {}: {}{}", titleOf(walk.route), walk.step, walk.length(),
                     logged.value_or("slide " + describe(moves[walk.step - 1]) + "."),
                     walk.board.isSolved() ? " Every tile is home." : "");
}

std::string stepSentence(const WalkPlace& place) {
  return fmt::format("{}, at each table that has finished: {}.", titleOf(place.route),
                     place.step ? fmt::format("step {}", *place.step) : "playing by itself");
}

}  // namespace tileturn::client
