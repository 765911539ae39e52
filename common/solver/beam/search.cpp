#include "common/solver/beam/search.hpp"

#include "common/puzzle/route.hpp"
#include "common/solver/beam/beam.hpp"

namespace tileturn::solver {

std::optional<Tiles> beamSearch(const Board& board, int width, const std::stop_token& stop) {
  // A narrow beam can lose its way, and then a wider one takes over.
  for (; !stop.stop_requested(); width *= 2) {
    Beam beam(board, networkFor(board.size()), width);
    while (!stop.stop_requested() && beam.advance()) {
    }
    if (const auto route = beam.route()) return withoutLoops(board, *route);
  }
  return std::nullopt;
}

}  // namespace tileturn::solver
