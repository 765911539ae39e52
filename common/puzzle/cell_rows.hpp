#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "common/puzzle/board.hpp"

// The cells that a board's text holds, and the board that they make.
namespace tileturn::notation {

// Nothing between two separators: the gap, or a spreadsheet's margin.
constexpr Tile emptyCell = -1;

using Rows = std::vector<Tiles>;

inline BoardError unreadable(std::string message) {
  return {BoardError::Kind::unreadable, std::move(message)};
}

// From plain spelling. Rows with nothing written in them are left out.
Result<Rows, BoardError> readRows(std::string_view text);

// One row is a flat list; several must make a square.
Result<Board, BoardError> boardOf(Rows rows);

}  // namespace tileturn::notation
