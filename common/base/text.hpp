#pragma once

#include <chrono>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace tileturn {

// Bytes that are not UTF-8 become U+FFFD.
std::u32string decodeUtf8(std::string_view text);
std::string encodeUtf8(std::u32string_view text);

// Valid UTF-8 on one line, with nothing that a terminal obeys or that reorders the text around it.
std::string printable(std::string_view text);

// Someone's input for an error message: printable, cut short, in quotes.
std::string quote(std::string_view text);

std::string_view trim(std::string_view text);
std::string lowerCase(std::string_view text);

// Keeps empty pieces.
std::vector<std::string_view> split(std::string_view text, std::string_view separators);

// "2, 4 and 6", or with "or".
std::string listInWords(const std::vector<std::string>& items, std::string_view conjunction = "and");
std::string listInWords(const std::vector<int>& numbers, std::string_view conjunction = "and");

// "1 move", "3 moves".
std::string countOf(std::int64_t count, std::string_view noun);

// "1 minute 30 seconds".
std::string durationInWords(std::chrono::seconds duration);

}  // namespace tileturn
