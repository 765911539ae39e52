#pragma once

#include "protocol/json/reader.hpp"
#include "protocol/settings.hpp"

// The values that take more reading than their shape. Each throws ReadError.
namespace tileturn::protocol {

// Cleaned once, here, so that no page, terminal or log ever meets a control character in a name.
std::string cleanName(std::string_view given);
std::optional<std::string> cleanTitle(std::string_view given);  // A blank one is none.

// In any spelling, or as an array.
Board readGivenBoard(const JsonValue& given);

PuzzleChoice readPuzzle(const JsonValue& value);

// Empty if there is none, or if the catalogue lacks a key in it.
std::optional<Phrase> readKnownPhrase(JsonObject fields);

}  // namespace tileturn::protocol
