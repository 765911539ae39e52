#include "protocol/json/writer.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <fmt/format.h>
#include <utility>

namespace tileturn::protocol {

std::string JsonWriter::take() {
  text_.resize(length_);
  return std::move(text_);
}

void JsonWriter::key(std::string_view name) {
  string(name);
  put(":");
  afterValue_ = false;
}

void JsonWriter::open(char bracket) {
  literal({&bracket, 1});
  afterValue_ = false;
}

void JsonWriter::close(char bracket) {
  put({&bracket, 1});
  afterValue_ = true;
}

void JsonWriter::literal(std::string_view text) {
  if (std::exchange(afterValue_, true)) put(",");
  put(text);
}

void JsonWriter::integer(std::int64_t number) {
  std::array<char, 20> digits{};
  const char* end = std::to_chars(digits.begin(), digits.end(), number).ptr;
  literal({digits.data(), end});
}

void JsonWriter::string(std::string_view text) {
  literal("\"");
  const auto isControl = [](char byte) { return static_cast<unsigned char>(byte) < ' '; };
  const auto needsEscape = [&](char byte) { return isControl(byte) || byte == '"' || byte == '\\'; };
  for (;;) {
    const std::size_t plain = std::find_if(text.begin(), text.end(), needsEscape) - text.begin();
    put(text.substr(0, plain));
    if (plain == text.size()) break;
    const char byte = text[plain];
    put(isControl(byte) ? fmt::format("\\u{:04x}", static_cast<int>(byte)) : std::string{'\\', byte});
    text.remove_prefix(plain + 1);
  }
  put("\"");
}

}  // namespace tileturn::protocol
