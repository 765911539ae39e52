#include "common/solver/beam_score.hpp"

#include <algorithm>

// A score adds up each tile's distance from home, line conflicts, and tiles parted from their neighbours in
// the target. The weights were fitted to uniformly random 5×5 boards, for the shortest routes at a fixed
// width.
namespace tileturn::solver {
namespace {

// Rising steeply brings far tiles along early. A tile whose home is on a side costs more, most of all on the
// top and left, which are finished first.
int costOf(int distance, int homeRow, int homeColumn, int size) {
  if (distance == 0) return 0;
  const auto sidePercent = [&](int line) { return line == 0 ? 23 : line == size - 1 ? 10 : 0; };
  const int percent = 85 + sidePercent(homeRow) + sidePercent(homeColumn);
  return (distance * (112 + distance * (49 + distance * 3)) - 63) * percent / 700;
}

}  // namespace

BeamScore::BeamScore(int size) : places_(placesOn(size)), around_(neighboursOn(size)) {
  const Board target(size);
  for (Square home = 0; home < target.squares(); ++home) {
    const Tile tile = target.at(home);
    for (std::size_t side = 0; side < directionCount; ++side) {
      const Square next = around(home).at(side);
      if (next != offBoard && tile != gapTile && next != target.gap())
        links_.at(tile).at(side).at(target.at(next)) = linkWeight;
    }
    for (Square square = 0; square < target.squares(); ++square) {
      costs_.at(tile).at(square) =
          static_cast<std::int16_t>(costOf(places_[tile][square].distance, home / size, home % size, size));
    }
  }
}

ScoredBoard BeamScore::score(const Board& board) const {
  ScoredBoard scored{.lines = lineCodes(board), .gap = static_cast<std::uint8_t>(board.gap())};
  for (Square square = 0; square < board.squares(); ++square) scored.tiles.at(square) = board.at(square);

  int brokenLinksFromBothEnds = 0;
  for (Square square = 0; square < board.squares(); ++square) {
    const Tile tile = board.at(square);
    scored.score += costs_.at(tile).at(square);
    for (std::size_t side = 0; side < directionCount; ++side) {
      const auto& links = links_.at(tile).at(side);
      brokenLinksFromBothEnds +=
          *std::ranges::max_element(links) - links.at(scored.tiles.at(around(square).at(side)));
    }
  }
  scored.score += brokenLinksFromBothEnds / 2;
  for (const LineCode code : scored.lines) scored.score += conflictWeight * conflicts_.at(code);
  return scored;
}

}  // namespace tileturn::solver
