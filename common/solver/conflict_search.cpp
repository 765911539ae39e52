#include "common/solver/exact_search.hpp"
#include "common/solver/gap_steps.hpp"
#include "common/solver/line_conflicts.hpp"

namespace tileturn::solver {
namespace {

constexpr std::int64_t nodesBetweenStopChecks = 1 << 16;

class ConflictSearch {
 public:
  ConflictSearch(const Board& start, const SearchLimits& limits)
      : start_(start),
        limits_(limits),
        neighbours_(neighboursOn(start.size())),
        places_(placesOn(start.size())) {}

  Pass pass(int bound, SearchOutcome& outcome) {
    bound_ = bound;
    tiles_ = start_.tiles();
    lines_ = lineCodes(start_);
    const int estimate = conflictBound(start_);
    const Pass result = descend(start_.gap(), 0, estimate, bound);
    outcome.nodes = nodes_;
    if (result == Pass::found) outcome.shortest.emplace(backwards_.rbegin(), backwards_.rend());
    return result;
  }

 private:
  Pass descend(Square gap, std::uint16_t state, int estimate, int movesLeft) {
    if (estimate == 0) return Pass::found;
    for (std::size_t direction = 0; direction < directionCount; ++direction) {
      const int square = neighbours_[gap][direction];
      const std::uint16_t nextState = filter_[state][direction];
      if (square == offBoard || nextState == redundantMove) continue;
      if (++nodes_ > limits_.nodes ||
          (nodes_ % nodesBetweenStopChecks == 0 && limits_.stop.stop_requested())) {
        return Pass::cutShort;
      }
      const Tile tile = tiles_[square];
      const Place& from = places_[tile][square];
      const Place& to = places_[tile][gap];
      const int next = estimate - from.distance + to.distance + conflictChange(conflicts_, lines_, from, to);
      if (next >= movesLeft || (movesLeft == bound_ && tile == limits_.barred)) continue;

      tiles_[gap] = tile;
      moveInLines(lines_, from, to);
      const Pass result = descend(square, nextState, next, movesLeft - 1);
      if (result == Pass::found) backwards_.push_back(tile);
      if (result != Pass::exhausted) return result;
      moveInLines(lines_, to, from);
      tiles_[square] = tile;
    }
    return Pass::exhausted;
  }

  const Board& start_;
  const SearchLimits& limits_;
  const ConflictTable& conflicts_ = conflictMoves();
  const MoveFilter& filter_ = moveFilter();
  Neighbours neighbours_;
  const Places& places_;
  Tiles tiles_;  // What lies on the gap's square is never read.
  LineCodes lines_{};
  Tiles backwards_;
  int bound_ = 0;
  std::int64_t nodes_ = 0;
};

}  // namespace

SearchOutcome searchWithConflicts(const Board& board, const SearchLimits& limits) {
  ConflictSearch search(board, limits);
  return deepen(search, conflictBound(board), limits);
}

}  // namespace tileturn::solver
