#include "common/solver/placing_search.hpp"

#include <vector>

#include "common/solver/gap_steps.hpp"

namespace tileturn::solver {

std::optional<Square> firstStepTo(const PlacingTest& suits, Placing from, int size, const Squares& fixed,
                                  const PlacingTest& shunned) {
  constexpr std::size_t squares = Board::maxSquares;
  const Neighbours neighbours = neighboursOn(size);
  std::bitset<squares * squares * squares> seen;
  std::vector<std::pair<Placing, std::optional<Square>>> queue;
  const auto enqueue = [&](const Placing& placing, std::optional<Square> firstStep) {
    auto mark = seen[(placing.gap * squares + placing.first) * squares + placing.second];
    if (!mark) queue.emplace_back(placing, firstStep);
    mark = true;
  };

  enqueue(from, {});
  for (std::size_t head = 0; head < queue.size(); ++head) {  // NOLINT(modernize-loop-convert): it grows.
    const auto [placing, firstStep] = queue[head];
    if (suits(placing)) return firstStep;
    for (const Square next : neighbours.at(placing.gap)) {
      if (next == offBoard || fixed[next]) continue;
      Placing moved = placing;
      moved.gap = next;
      if (placing.first == next) moved.first = placing.gap;
      if (placing.second == next) moved.second = placing.gap;
      if (!shunned || !shunned(moved)) enqueue(moved, firstStep.value_or(next));
    }
  }
  return std::nullopt;
}

}  // namespace tileturn::solver
