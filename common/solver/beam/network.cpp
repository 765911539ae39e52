#include "common/solver/beam/network.hpp"

#include <bit>

namespace tileturn::solver {
namespace {

using Weights = std::array<std::int16_t, sizeof(Network) / sizeof(std::int16_t)>;
constexpr std::size_t cacheLine = 64;

alignas(cacheLine) const auto onFour = std::bit_cast<Network>(Weights{
#include "common/solver/beam/weights_4x4.inc"
});

alignas(cacheLine) const auto onFive = std::bit_cast<Network>(Weights{
#include "common/solver/beam/weights_5x5.inc"
});

}  // namespace

Network::Units Network::unitsOf(const Board& board) const {
  Units sum{};
  for (Square square = 0; square < board.squares(); ++square) {
    for (std::size_t unit = 0; unit < units; ++unit)
      sum[unit] = static_cast<std::int16_t>(sum[unit] + inputs[board.at(square)][square][unit]);
  }
  return sum;
}

const Network& networkFor(int size) {
  return size == Board::maxSize ? onFive : onFour;
}

}  // namespace tileturn::solver
