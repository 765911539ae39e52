#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "common/puzzle/board.hpp"

// What the readers of boards and of moves share.
namespace tileturn::notation {

// Lower case, with one character standing for each kind of digit, dash, space, bracket, quote, border and
// line end.
std::string plainSpelling(std::string_view text);

// That key's message about the word, unless the trouble is a character that could not be read.
Phrase complaintAbout(std::string_view word, const char* key);

// The rest take plain spelling.
bool isLetter(char byte);
bool isDigits(std::string_view word);

// Digits, or a whole number as programs save it: 12.0, 1.2e+01.
std::optional<int> numberIn(std::string_view word);

// A number, or a spelling of the gap.
std::optional<Tile> tileIn(std::string_view word);

std::vector<std::string_view> wordsIn(std::string_view line);

// A comment, or the fence round a block of code.
bool isRemark(std::string_view line);
std::string_view withoutRemark(std::string_view line);

// "3", "3 3" or "3x3", with nothing else on the line.
std::optional<int> loneNumberIn(std::string_view line);

// A title or a header, as opposed to tiles with a slip among them.
bool isHeading(std::string_view line);

// Without a leading "Board:", "array(", "12.", "12)", "12: ", "#12" or the address in a link to Tatham's
// Fifteen.
std::string_view withoutLabel(std::string_view line);

}  // namespace tileturn::notation
