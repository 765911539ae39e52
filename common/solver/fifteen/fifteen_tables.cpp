#include "common/solver/fifteen/fifteen_tables.hpp"

#include <map>

namespace tileturn::solver {

FifteenTables FifteenTables::blank(TableSize size) {
  FifteenTables tables;
  // Patterns of one size share an index, and so its place in the processor's cache.
  std::map<int, std::shared_ptr<const PatternIndex>> indexes;
  Tile first = 1;
  for (const int tiles : size == TableSize::large ? std::vector{8, 7} : std::vector{7, 1, 7}) {
    if (!indexes.contains(tiles)) indexes[tiles] = std::make_shared<PatternIndex>(tiles);
    tables.patterns.emplace_back(first, tiles, indexes[tiles]);
    first += tiles;
  }
  return tables;
}

std::optional<FifteenTables> FifteenTables::build(TableSize size, const std::stop_token& stop) {
  FifteenTables tables = blank(size);
  for (PatternTable& pattern : tables.patterns) {
    if (!pattern.fill(stop)) return std::nullopt;
  }
  return tables;
}

}  // namespace tileturn::solver
