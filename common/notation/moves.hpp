#pragma once

#include <array>

#include "common/notation/text_lines.hpp"
#include "common/puzzle/board.hpp"

namespace tileturn {

// A move as someone wrote it down: its tile, its direction, or both.
struct WrittenMove {
  std::optional<Tile> tile;
  std::optional<Direction> direction;
  bool operator==(const WrittenMove&) const = default;
};
using WrittenMoves = std::vector<WrittenMove>;

// Reads any spelling in docs/notation.md, a room's CSV log included: `round` picks one of its rounds. The
// error names the cause.
Result<WrittenMoves, Phrase> readMoves(std::string_view text, std::optional<int> round = std::nullopt);

// slidysim's "LDR2U2L2", for legal slides.
std::string writeDirections(Board board, const Tiles& slides);

using MoveSink = std::function<void(const WrittenMove&)>;

// The ways to read a text of moves. Its last line may be the one that shows which is right.
enum class MoveReading { words, wordsBetweenArrows, solveReport, table };
using MoveSinks = std::array<MoveSink, 4>;

// Gives each reading's moves to its own sink, and says in the end which reading holds.
Result<MoveReading, Phrase> readEveryWay(TextSource source, std::optional<int> round, const MoveSinks& sinks);

// As readMoves, for text of any length: gives a copy of `taker` that has had each move's `push_back`.
template <typename Taker>
Result<Taker, Phrase> readMovesInto(const Taker& taker, TextSource source, std::optional<int> round) {
  MoveSinks sinks;
  std::vector takers(sinks.size(), taker);
  for (auto own = takers.begin(); auto& sink : sinks)
    sink = [own = own++](const WrittenMove& move) { own->push_back(move); };
  const auto reading = readEveryWay(std::move(source), round, sinks);
  if (!reading) return reading.error();
  return std::move(takers[static_cast<std::size_t>(*reading)]);
}

}  // namespace tileturn
