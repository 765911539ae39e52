// Prints the weights for one size of board. The beam solves random boards, and the network learns from each
// route which of the beam's boards was worth keeping. So the beam gets better, and with it the examples.
#include <bit>
#include <cmath>
#include <fmt/format.h>

#include "common/puzzle/starts.hpp"
#include "scripts/training/learner.hpp"

namespace tileturn::training {
namespace {

constexpr float firstRate = 0.005F;
constexpr int boardsInRound = 200;
constexpr std::size_t usesOfExample = 4;
constexpr std::size_t examplesKept = 1'000'000;

// The farthest boards are rare among all, so some are the target turned half round, and then stirred.
Board drawStart(int size, Random& random) {
  Board board(size);
  int slides = static_cast<int>(300 * std::pow(60, random.below(1000) / 1000.0));
  if (random.below(size == Board::maxSize ? 30 : 4) == 0) {
    Tiles tiles = board.tiles();
    std::ranges::reverse(tiles);
    if (!Board::fromTiles(tiles)->isSolvable()) std::swap(tiles[1], tiles[2]);
    board = *Board::fromTiles(tiles);
    slides /= 20;
  }
  while (slides > 0) slides -= board.slide(directions.at(random.below(directions.size()))) ? 1 : 0;
  return board;
}

void addExamples(Board board, const solver::Network& network, int width, Random& random,
                 std::vector<Example>& examples) {
  solver::Beam beam(board, network, width);
  std::vector<Example> byDepth;
  while (beam.advance()) {
    for (auto& drawn : byDepth.emplace_back())
      drawn = beam.board(random.below(static_cast<int>(beam.size())));
  }
  const Tiles route = beam.route().value_or(Tiles());
  for (std::size_t depth = 0; depth + 1 < route.size(); ++depth) {
    board.slide(route[depth]);
    std::ranges::copy(board.tiles(), byDepth[depth].front().begin());
    examples.push_back(byDepth[depth]);
  }
}

std::unique_ptr<solver::Network> train(int size) {
  Random random(2);  // The benchmark draws its boards from 1.
  Learner learner(size, random);
  std::vector<Example> examples;
  // Many examples from a narrow beam teach more than a few from a wide one.
  const auto [rounds, width] = size == Board::maxSize ? std::pair(700, 400) : std::pair(400, 60);
  for (int round = 0; round < rounds; ++round) {
    const auto network = learner.network();
    if (examples.size() > examplesKept)
      examples.erase(examples.begin(), examples.end() - examplesKept * 9 / 10);
    const std::size_t before = examples.size();
    for (int board = 0; board < boardsInRound; ++board)
      addExamples(drawStart(size, random), *network, width, random, examples);
    const std::size_t added = examples.size() - before;
    if (added == 0) throw std::runtime_error("the beam no longer finds any route");
    learner.learn(examples, usesOfExample * added,
                  firstRate * static_cast<float>(rounds - round) / static_cast<float>(rounds));
    if (round % 50 == 0)
      fmt::print(stderr, "{0}×{0}, round {1} of {2}: {3} moves a board\n", size, round + 1, rounds,
                 added / boardsInRound + 1);
  }
  return learner.network();
}

}  // namespace
}  // namespace tileturn::training

int main(int argc, char** argv) try {
  using tileturn::solver::Network;
  const std::string_view size = argc == 2 ? argv[1] : "";
  if (size != "4" && size != "5") throw std::invalid_argument("give the size: 4 or 5");
  const auto weights = std::bit_cast<std::array<std::int16_t, sizeof(Network) / sizeof(std::int16_t)>>(
      *tileturn::training::train(size.front() - '0'));
  fmt::print("// Made by scripts/train.\n");
  for (std::size_t index = 0; index < weights.size(); ++index)
    fmt::print("{},{}", weights[index],
               (index + 1) % Network::units == 0 || index + 1 == weights.size() ? "\n" : "");
  return 0;
} catch (const std::exception& error) {
  std::fprintf(stderr, "train: %s\n", error.what());
  return 1;
}
