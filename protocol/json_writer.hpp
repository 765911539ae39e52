#pragma once

#include <chrono>
#include <concepts>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "common/words/phrase.hpp"

namespace tileturn::protocol {

// Writes JSON straight into a string: building a document first would cost more than the rest of a move.
// A type joins in through a function `write(JsonWriter&, const Type&)` in this namespace.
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

  template <typename Value>
  void fieldIfAny(std::string_view name, const std::optional<Value>& content) {
    if (content) field(name, *content);
  }

  // The next value or object belongs to this name.
  void key(std::string_view name);

  template <typename Value>
  void value(const Value& content) {
    if constexpr (std::same_as<Value, bool>) {
      literal(content ? "true" : "false");
    } else if constexpr (std::integral<Value>) {
      integer(content);
    } else if constexpr (std::is_enum_v<Value>) {
      string(spell(content));
    } else if constexpr (std::convertible_to<const Value&, std::string_view>) {
      string(content);
    } else {
      write(*this, content);
    }
  }

  template <typename Unit>
  void value(std::chrono::duration<std::int64_t, Unit> duration) {
    integer(duration.count());
  }

  template <typename Value>
  void value(const std::optional<Value>& content) {
    content ? value(*content) : null();
  }

  template <typename Value>
  void value(const std::vector<Value>& items) {
    array([&] {
      for (const Value& item : items) value(item);
    });
  }

  void value(const Phrase& words) { string(say(words)); }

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
  void put(std::string_view bytes);

  std::string text_ = std::string(typicalBytes, '\0');
  std::size_t length_ = 0;
  bool afterValue_ = false;
};

// `writeFields` is given the writer.
template <typename Content>
std::string jsonObject(Content writeFields) {
  JsonWriter json;
  json.object([&] { writeFields(json); });
  return json.take();
}

}  // namespace tileturn::protocol
