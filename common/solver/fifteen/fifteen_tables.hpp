#pragma once

#include <optional>
#include <stop_token>
#include <vector>

#include "common/solver/exact_search.hpp"
#include "common/solver/fifteen/pattern_table.hpp"

namespace tileturn::solver {

enum class TableSize {
  standard,  // Tiles 1–7, 8 and 9–15: 35 MB.
  large,     // Tiles 1–8 and 9–15: 196 MB.
};

// Pattern tables that share out the fifteen tiles, so that their counts add up to a lower bound.
class FifteenTables {
 public:
  static constexpr std::size_t mostPatterns = 3;

  // Empty only when stopped.
  static std::optional<FifteenTables> build(TableSize size, const std::stop_token& stop = {});

  // With every entry zero, to be read from a file.
  static FifteenTables blank(TableSize size);

  std::vector<PatternTable> patterns;
};

// For a solvable 4×4 board.
SearchOutcome searchWithTables(const Board& board, const FifteenTables& tables, const SearchLimits& limits);

}  // namespace tileturn::solver
