#pragma once

#include "common/puzzle/move_notation.hpp"

namespace tileturn::notation {

// A table with a "tile" or "direction" column, such as a room's CSV log, however a spreadsheet has saved or
// sorted it. Nothing when the text is no such table.
std::optional<Result<WrittenMoves, std::string>> readMoveTable(std::string_view text,
                                                               std::optional<int> round);

}  // namespace tileturn::notation
