#include <fmt/format.h>
#include <random>

#include "client/tools/files.hpp"
#include "client/tools/tools.hpp"
#include "common/puzzle/starts.hpp"
#include "common/solver/distance_boards.hpp"

namespace tileturn::tools {

Failure run(const ShuffleCommand& command) {
  std::random_device entropy;
  Random random(command.seed.value_or(std::uint64_t{entropy()} << 32 | entropy()));
  std::optional<solver::FifteenTables> tables;
  if (solver::distanceNeedsTables(command.size, command.distance.value_or(0))) {
    tables = loadTables(solver::TableSize::standard);
  }
  const auto draw = [&] {
    if (!command.distance)
      return command.uniform ? uniformBoard(command.size, random) : shuffledBoard(command.size, random);
    return solver::boardAtDistance(command.size, *command.distance, random, {tables ? &*tables : nullptr})
        .value()
        .board;
  };
  for (int count = 0; count < command.count; ++count)
    fmt::print("{}\n", writeBoard(draw(), command.notation));
  return std::nullopt;
}

}  // namespace tileturn::tools
