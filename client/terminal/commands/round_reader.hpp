#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "common/base/result.hpp"
#include "protocol/settings.hpp"

// A round in words, for the flags and the typed commands alike.
namespace tileturn::client {

// Takes a leading "4x4" off the text.
std::optional<int> takeSize(std::string_view& text);

// "90s", "15m", "15 minutes", "1h" or "1:30".
std::optional<protocol::Seconds> readDuration(std::string_view text);

// What follows `new`. A level with no size is for `usualSize`.
Result<protocol::SettingsChange, std::string> readPuzzle(std::string_view text, int usualSize);

// A ready series by name, or rounds between commas: "easy 5m, 4x4 gentle no-hints".
Result<std::vector<protocol::SettingsChange>, std::string> readSeries(std::string_view text, int usualSize);

}  // namespace tileturn::client
