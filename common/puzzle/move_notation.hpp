#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "common/puzzle/board.hpp"

namespace tileturn {

// A move as someone wrote it down: its tile, its direction, or both.
struct WrittenMove {
  std::optional<Tile> tile;
  std::optional<Direction> direction;
  bool operator==(const WrittenMove&) const = default;
};
using WrittenMoves = std::vector<WrittenMove>;

// Reads any spelling in docs/notation.md, a room's CSV log included: `round` picks one of its rounds. The
// error names the cause.
Result<WrittenMoves, std::string> readMoves(std::string_view text, std::optional<int> round = std::nullopt);

// slidysim's "LDR2U2L2", for legal slides.
std::string writeDirections(Board board, const Tiles& slides);

}  // namespace tileturn
