#pragma once

#include <string_view>

#include "common/puzzle/board.hpp"

// A board for someone who plays by ear.
namespace tileturn {

struct BoardAnswer {
  Phrase text;
  bool understood = true;  // If not, the text says what can be asked.
};

// The subject is `board`, `row`, `column` or `where`, and `what` is a number or `gap`.
BoardAnswer answerAboutBoard(std::string_view subject, std::string_view what, const Board& board);

}  // namespace tileturn
