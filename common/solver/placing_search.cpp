#include "common/solver/placing_search.hpp"

#include <vector>

#include "common/solver/gap_steps.hpp"

namespace tileturn::solver {

std::optional<Way> wayTo(const std::function<bool(const Placing&)>& suits, Placing from, int size,
                         const Squares& fixed, int longest) {
  constexpr std::size_t squares = Board::maxSquares;
  const Neighbours neighbours = neighboursOn(size);
  std::bitset<squares * squares * squares> seen;
  std::vector<std::pair<Placing, Way>> queue;
  const auto enqueue = [&](const Placing& placing, Way way) {
    auto mark = seen[(placing.gap * squares + placing.first) * squares + placing.second];
    if (!mark) queue.emplace_back(placing, way);
    mark = true;
  };

  enqueue(from, {});
  for (std::size_t head = 0; head < queue.size(); ++head) {  // NOLINT(modernize-loop-convert): it grows.
    const auto [placing, way] = queue[head];
    if (suits(placing)) return way;
    if (way.length == longest) continue;
    for (const Square next : neighbours.at(placing.gap)) {
      if (next == offBoard || fixed[next]) continue;
      Placing moved = placing;
      moved.gap = next;
      if (placing.first == next) moved.first = placing.gap;
      if (placing.second == next) moved.second = placing.gap;
      enqueue(moved, {way.length + 1, way.length == 0 ? next : way.firstStep});
    }
  }
  return std::nullopt;
}

}  // namespace tileturn::solver
