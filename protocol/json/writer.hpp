#pragma once

#include <concepts>
#include <cstdint>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>

#include "common/base/spelling.hpp"

namespace tileturn::protocol {

// Writes JSON straight into a string: building a document first would cost more than the rest of a move.
class JsonWriter {
 public:
  template <typename Content>
  void object(Content writeFields) {
    open('{');
    writeFields();
    close('}');
  }

  template <typename Content>
  void array(Content writeItems) {
    open('[');
    writeItems();
    close(']');
  }

  template <typename Value>
  void field(std::string_view name, const Value& content) {
    key(name);
    value(content);
  }

  // The next value or object belongs to this name. A plain one needs no escaping.
  void key(std::string_view name);
  void plainKey(std::string_view name) {
    if (std::exchange(afterValue_, false)) put(",");
    put("\"");
    put(name);
    put("\":");
  }

  template <typename Value>
  void value(const Value& content) {
    if constexpr (std::same_as<Value, bool>) {
      literal(content ? "true" : "false");
    } else if constexpr (std::integral<Value>) {
      integer(content);
    } else if constexpr (std::is_enum_v<Value>) {
      string(spell(content));
    } else {
      string(content);
    }
  }

  void null() { literal("null"); }

  std::string take();

 private:
  static constexpr std::size_t typicalBytes = 384;

  void open(char bracket);
  void close(char bracket);
  void literal(std::string_view text);
  void integer(std::int64_t number);
  void string(std::string_view text);

  // Into room made ahead: std::string's own appending was most of the cost of an update.
  [[gnu::always_inline]] void put(std::string_view bytes) {
    if (length_ + bytes.size() > text_.size()) text_.resize(2 * (length_ + bytes.size()));
    std::char_traits<char>::copy(&text_[length_], bytes.data(), bytes.size());
    length_ += bytes.size();
  }

  std::string text_ = std::string(typicalBytes, '\0');
  std::size_t length_ = 0;
  bool afterValue_ = false;
};

}  // namespace tileturn::protocol
