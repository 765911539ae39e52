#include <algorithm>
#include <fmt/format.h>
#include <limits>
#include <spdlog/spdlog.h>

#include "common/base/whole_number.hpp"
#include "tests/sim/game.hpp"

namespace {

using namespace tileturn;
using namespace tileturn::sim;

constexpr int mostViolationsShown = 3;

// With fewer games, a rare fault may well not fire.
constexpr int gamesForEveryFault = 100;

bool repeatsItself(int seed) {
  std::array<Tally, 2> tallies;
  for (Tally& tally : tallies) playGame(seed, tally, false);
  return tallies[0] == tallies[1];
}

int simulate(int games, int firstSeed) {
  Tally tally;
  int violations = 0;
  int played = 0;
  for (; played < games && violations < mostViolationsShown; ++played) {
    const auto violation = playGame(firstSeed + played, tally, games == 1);
    if (violation) fmt::print("Seed {}: {}.\n", firstSeed + played, *violation);
    violations += violation ? 1 : 0;
  }
  fmt::print(
      "{} games ({} of them workshops, and {} on several nodes with {} takeovers), {} steps, {} moves "
      "stored, {} violations\n",
      played, tally.workshops, tally.clusters, tally.takeovers, tally.steps, tally.moves, violations);
  for (std::size_t kind = 0; kind < faultKinds; ++kind)
    fmt::print("{:>12} {}\n", tally.faults.at(kind), spell(static_cast<Fault>(kind)));
  const bool missesAFault =
      games >= gamesForEveryFault && std::count(tally.faults.begin(), tally.faults.end(), 0) > 0;
  if (missesAFault) fmt::print("Some kind of fault never fired.\n");
  const bool repeats = repeatsItself(firstSeed);
  if (!repeats) fmt::print("Seed {} gave two different games.\n", firstSeed);
  return violations > 0 || missesAFault || !repeats ? 1 : 0;
}

}  // namespace

int main(int argc, char** argv) try {
  constexpr int most = std::numeric_limits<int>::max() / 2;
  const auto games = argc > 1 ? readWholeNumber(argv[1], 1, most) : std::nullopt;
  const auto firstSeed = argc > 2 ? readWholeNumber(argv[2], 0, most) : 1;
  if (!games || !firstSeed || argc > 3) {
    fmt::print(
        stderr,
        "Give the number of games, and the first seed if not 1. A single game prints all that happens.\n");
    return 2;
  }
  spdlog::set_level(spdlog::level::off);
  return simulate(*games, *firstSeed);
} catch (const std::exception& error) {
  std::fputs(error.what(), stderr);
  return 1;
}
