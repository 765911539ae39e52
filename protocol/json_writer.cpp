#include "protocol/json_writer.hpp"

#include <array>
#include <charconv>
#include <fmt/core.h>

namespace tileturn::protocol {

void JsonWriter::key(std::string_view name) {
  string(name);
  text_ += ':';
  afterValue_ = false;
}

void JsonWriter::open(char bracket) {
  literal({&bracket, 1});
  afterValue_ = false;
}

void JsonWriter::close(char bracket) {
  text_ += bracket;
  afterValue_ = true;
}

void JsonWriter::literal(std::string_view text) {
  if (afterValue_) text_ += ',';
  text_ += text;
  afterValue_ = true;
}

void JsonWriter::integer(std::int64_t number) {
  std::array<char, 20> digits{};
  const char* end = std::to_chars(digits.begin(), digits.end(), number).ptr;
  literal({digits.data(), end});
}

void JsonWriter::string(std::string_view text) {
  literal("\"");
  for (const char byte : text) {
    if (static_cast<unsigned char>(byte) < ' ') {
      text_ += fmt::format("\\u{:04x}", static_cast<int>(byte));
      continue;
    }
    if (byte == '"' || byte == '\\') text_ += '\\';
    text_ += byte;
  }
  text_ += '"';
}

}  // namespace tileturn::protocol
