#pragma once

#include "common/base/overloaded.hpp"
#include "protocol/json/reader.hpp"
#include "protocol/json/values.hpp"
#include "protocol/json/wire.hpp"

namespace tileturn::protocol {

// Reads any value from JSON, structs by their descriptions in `Dialect`. Everything here throws ReadError.
// A client's request is read strictly. Anything else may have fields that this version does not know.
template <typename Dialect, bool strict = false>
struct FormReader {
  template <typename Value>
  static void read(const JsonValue& json, Value& value, Kind kind = {}) {
    if constexpr (isNullable<Value>) {
      json.isNull() ? value.reset() : read(json, value.emplace(), kind);
    } else if constexpr (isA<Value, std::vector>) {
      value.clear();
      for (const JsonValue& item : json.items()) readItem(item, value, kind);
    } else if constexpr (isA<Value, std::chrono::time_point>) {
      value = Value(Millis(json.count()));
    } else if constexpr (isA<Value, std::chrono::duration>) {
      value = Value(readNumber<std::int64_t>(json, kind));
    } else if constexpr (std::is_enum_v<Value>) {
      value = kind.as == As::openEnded ? fromSpelling<Value>(json.string()).value_or(value)
                                       : json.choice<Value>();
    } else if constexpr (std::integral<Value>) {
      value = readNumber<Value>(json, kind);
    } else {
      JsonObject fields =
          (std::same_as<Value, SettingsChange> ? json.refusedAs(ErrorCode::badSettings) : json).object();
      readFields(fields, value);
      if (strict) fields.refuseOthers();
    }
  }

  static void read(const JsonValue& json, bool& flag, Kind /*kind*/ = {}) { flag = json.boolean(); }
  static void read(const JsonValue& json, PuzzleChoice& puzzle, Kind /*kind*/ = {}) {
    puzzle = readPuzzle(json);
  }
  static void read(const JsonValue& json, Tiles& tiles, Kind /*kind*/ = {}) { tiles = json.tiles(); }

  static void read(const JsonValue& json, std::string& text, Kind kind = {}) {
    text = kind.as == As::givenName ? cleanName(json.string()) : json.string();
  }

  static void read(const JsonValue& json, std::optional<std::string>& text, Kind kind = {}) {
    if (json.isNull()) return text.reset();
    kind.as == As::title ? void(text = cleanTitle(json.string())) : read(json, text.emplace(), kind);
  }

  static void read(const JsonValue& json, Board& board, Kind /*kind*/ = {}) {
    board = strict ? readGivenBoard(json) : json.board();
  }

  static void read(const JsonValue& json, std::variant<std::string, Tiles>& moves, Kind /*kind*/ = {}) {
    json.isArray() ? void(moves = json.tiles()) : void(moves = json.string());
  }

  static void read(const JsonValue& json, CommandSet& commands, Kind /*kind*/ = {}) {
    for (const JsonValue& type : json.items()) commands.add(type.string());
  }

  template <std::uint8_t most>
  static void read(const JsonValue& json, ShortText<most>& id, Kind /*kind*/ = {}) {
    id = textIn<ShortText<most>>(json, json.string());
  }

  template <typename Key, typename Value>
  static void read(const JsonValue& json, std::map<Key, Value>& entries, Kind /*kind*/ = {}) {
    entries.clear();
    for (const auto& [key, value] : json.entries()) read(value, entries[textIn<Key>(json, key)]);
  }

  // A phrase is read twice: as English, and then by its key, which counts only if this version knows it.
  static void read(const JsonValue& json, Phrase& words, Kind kind = {}) {
    words = kind.as == As::english ? verbatim(json.string()) : readKnownPhrase(json.object()).value_or(words);
  }

  static void read(const JsonValue& json, std::vector<Phrase>& sentences, Kind kind = {}) {
    const std::vector<JsonValue> items = json.items();
    sentences.resize(items.size());
    for (std::size_t index = 0; index < items.size(); ++index) read(items[index], sentences[index], kind);
  }

  template <typename Struct>
  static void readFields(JsonObject& fields, Struct& owner) {
    forEachPart<Dialect, Struct>(Overloaded{
        [&]<typename Member, typename When>(const Field<Member, When>& field) {
          readField(fields, owner, field);
        },
        [&]<typename Member>(const Merged<Member>& merged) { readFields(fields, owner.*merged.member); },
        [&](const OneOf& oneOf) { fields.require(oneOf); },
    });
  }

  // Such a group is there if its last field is.
  template <typename Struct>
  static void readFields(JsonObject& fields, std::optional<Struct>& owner) {
    std::string_view last;
    forEachPart<Dialect, Struct>(
        [&]<typename Member>(const Field<Member, Required>& field) { last = field.name; });
    if (fields.find(last)) readFields(fields, owner.emplace());
  }

  static void readFields(JsonObject& fields, Phrase& words) {
    words = readKnownPhrase(fields).value_or(words);
  }

  // Gives the alternative that `type` names, if any does, to `take`.
  template <typename Variant>
  static bool withAlternativeNamed(std::string_view type, auto take) {
    return [&]<typename... Each>(Type<std::variant<Each...>>) {
      return ((isNamed<Each>(type) && (take(Each()), true)) || ...);
    }(Type<Variant>{});
  }

 private:
  template <typename Text>
  static Text textIn(const JsonValue& json, std::string_view text) {
    if constexpr (requires { Text::longest; }) {
      if (text.size() > Text::longest) json.refuse("refusal.field.notId");
    }
    return Text(text);
  }

  template <typename Struct>
  static bool isNamed(std::string_view type) {
    if constexpr (HasFixedType<Struct>)
      return type == Struct::type;
    else if constexpr (requires { typename Struct::Type; })
      return fromSpelling<typename Struct::Type>(type).has_value();
    else
      return false;
  }

  template <typename Number>
  static Number readNumber(const JsonValue& json, Kind kind) {
    if (kind.range) return static_cast<Number>(json.integer(kind.range->least, kind.range->most));
    return std::same_as<Number, int> ? json.smallInteger() : static_cast<Number>(json.count());
  }

  template <typename Item>
  static void readItem(const JsonValue& json, std::vector<Item>& items, Kind kind) {
    if constexpr (isA<Item, std::variant>) {
      const JsonValue type = json.object()["type"];
      const bool isKnown = withAlternativeNamed<Item>(type.string(), [&](auto event) {
        read(json, event);
        items.emplace_back(std::move(event));
      });
      // A client can do without an event that it does not know, but a room cannot.
      if (!isKnown && !std::same_as<Dialect, Wire>) type.refuse("refusal.field.notEvent");
    } else {
      read(json, items.emplace_back(), kind);
    }
  }

  template <typename Struct, typename Member, typename When>
  static void readField(JsonObject& fields, Struct& owner, const Field<Member, When>& field) {
    if constexpr (!std::same_as<When, Computed>) {
      auto& value = owner.*field.member;
      using Value = std::remove_reference_t<decltype(value)>;
      const bool mayBeMissing =
          !std::same_as<When, Required> || std::same_as<Struct, State> || (!strict && isNullable<Value>);
      const auto json = mayBeMissing ? fields.find(field.name) : fields[field.name];
      if (!json) return;
      if constexpr (std::same_as<When, UnlessDefault> && isA<Value, std::optional>) {
        read(*json, value ? *value : value.emplace(), field.kind);
      } else {
        read(*json, value, field.kind);
      }
    }
  }

  template <typename Member, std::size_t index>
  static void readField(JsonObject& fields, auto& owner,
                        const Field<Alternative<Member, index>, UnlessDefault>& field) {
    if (const auto json = fields.find(field.name))
      read(*json, (owner.*field.member.member).template emplace<index>());
  }
};

}  // namespace tileturn::protocol
