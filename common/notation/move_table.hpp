#pragma once

#include "common/notation/move_check.hpp"
#include "common/notation/text_lines.hpp"

// A table with a "tile" or "direction" column, such as a room's CSV log, however a spreadsheet has saved or
// sorted it.
namespace tileturn::notation {

struct TableHeader {
  char separator;
  std::vector<std::string> names;
};

std::optional<TableHeader> tableHeaderIn(std::string_view line);

// Reads the rows below the header, and plays one round's moves, or says what is wrong.
std::optional<Phrase> readMoveTable(const TableHeader& header, TextLines& rows, std::optional<int> round,
                                    MoveChecker& checker);

}  // namespace tileturn::notation
