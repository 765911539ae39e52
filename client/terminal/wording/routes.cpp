#include "client/terminal/wording/wording.hpp"

namespace tileturn::client {

using namespace protocol;

std::vector<Move> movesAlong(Board start, const Tiles& tiles) {
  std::vector<Move> moves;
  for (const Tile tile : tiles) {
    const auto direction = start.slide(tile);
    if (!direction) break;
    moves.push_back({tile, *direction});
  }
  return moves;
}

std::string titleOf(WalkRoute route) {
  return say("terminal.walk.title", {{"route", route}});
}

std::string describe(Move move) {
  return say("terminal.walk.move", {{"tile", move.tile}, {"direction", move.direction}});
}

std::string_view arrowFor(Direction direction) {
  return spelled("↑", "↓", "←", "→").at(static_cast<std::size_t>(direction));
}

std::string lengthInWords(const Tiles& tiles, bool shortest) {
  return say(shortest ? "terminal.walk.shortestLength" : "result.moves", {{"moves", tiles.size()}});
}

std::string stepSentence(const WalkThrough& walk, const Mirror& room) {
  const bool isPlayed = walk.route == WalkRoute::played;
  if (walk.tiles.empty()) return say(isPlayed ? "terminal.walk.nonePlayed" : "terminal.walk.nothingToFinish");
  const std::vector<Move> moves = movesAlong(walk.start, walk.tiles);
  if (walk.step < 1 || walk.step > std::ssize(moves))
    return say("terminal.walk.opening",
               {{"route", walk.route}, {"length", lengthInWords(walk.tiles, walk.shortest)}});
  // The group's own moves are told as they were in play, with who made them.
  const MoveEvent* played = isPlayed ? room.loggedMove(walk.step) : nullptr;
  const std::string logged = played != nullptr ? narrate(*played, room) : "";
  return joined({say(logged.empty() ? "terminal.walk.step" : "terminal.walk.playedStep",
                     {{"route", titleOf(walk.route)},
                      {"step", walk.step},
                      {"steps", walk.length()},
                      {"move", describe(moves[walk.step - 1])},
                      {"event", logged}}),
                 walk.board.isSolved() ? say("terminal.walk.allHome") : ""});
}

}  // namespace tileturn::client
