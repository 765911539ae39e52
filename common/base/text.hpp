#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace tileturn {

bool isUtf8(std::string_view text);

// Bytes that are not UTF-8 become U+FFFD.
std::u32string decodeUtf8(std::string_view text);
std::string encodeUtf8(std::u32string_view text);

// Valid UTF-8 on one line, with nothing that a terminal obeys or that reorders the text around it.
std::string printable(std::string_view text);

// Someone's input for an error message: printable, cut short, in quotes.
std::string quote(std::string_view text);

std::string_view trim(std::string_view text);
std::string lowerCase(std::string_view text);

// The same for texts that read the same, whatever their case, spacing, width or invisible characters.
std::string comparable(std::string_view text);

// Whether nothing of it can be seen.
bool isBlank(std::string_view text);

// Keeps empty pieces.
std::vector<std::string_view> split(std::string_view text, std::string_view separators);

}  // namespace tileturn
