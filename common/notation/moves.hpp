#pragma once

#include "common/notation/move_check.hpp"
#include "common/notation/text_lines.hpp"

namespace tileturn {

// Plays moves in any spelling of docs/notation.md, from text of any length. Where it can be read in several
// ways, the board decides. The error says why it can't be read at all.
Result<MoveCheck, Phrase> checkMoves(const Board& start, TextSource text, const CheckOptions& options = {});

// slidysim's "LDR2U2L2", for legal slides.
std::string writeDirections(Board board, const Tiles& slides);

}  // namespace tileturn
