#pragma once

#include "common/notation/move_check.hpp"
#include "common/notation/text_lines.hpp"

// What Simon Tatham's Fifteen saves: records like "GAME    :7:Fifteen", each with the length of its value.
namespace tileturn::notation {

// These two take plain spelling.
bool beginsSavedGame(std::string_view text);
bool isSavedRecord(std::string_view line);

// Reads as far as the start.
Result<Board, BoardError> readSavedStart(std::string firstLine, TextLines& rest);

// Plays the moves that stand: none that were undone, or came before a restart.
Result<MoveCheck, Phrase> checkSavedMoves(const MoveChecker& fresh, std::string firstLine, TextLines& rest);

}  // namespace tileturn::notation
