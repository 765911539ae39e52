#pragma once

#include <functional>

#include "common/base/overloaded.hpp"
#include "protocol/json/wire.hpp"
#include "protocol/json/writer.hpp"

namespace tileturn::protocol {

// Writes any value as JSON, structs by their descriptions in `Dialect`.
template <typename Dialect>
class FormWriter {
 public:
  JsonWriter json;

  // With these, a state that is written As::changes leaves out what the reader has already.
  const State* before = nullptr;
  bool withClock = false;  // A running clock always differs, so the caller decides.

  template <typename Value>
  void write(const Value& value, Kind kind = {}) {
    if constexpr (isNullable<Value>) {
      value ? write(*value, kind) : json.null();
    } else if constexpr (isA<Value, std::vector>) {
      json.array([&] {
        for (const auto& item : value) write(item, kind);
      });
    } else if constexpr (isA<Value, std::variant>) {
      std::visit([&](const auto& alternative) { write(alternative, kind); }, value);
    } else if constexpr (isA<Value, std::chrono::time_point>) {
      write(value.time_since_epoch());
    } else if constexpr (isA<Value, std::chrono::duration>) {
      json.value(value.count());
    } else if constexpr (DescribedIn<Dialect, Value>) {
      json.object([&] {
        writeType(value);
        writeFields(value);
      });
    } else {
      json.value(value);
    }
  }

  void write(const Board& board, Kind /*kind*/ = {}) {
    json.array([&] {
      for (Square square = 0; square < board.squares(); ++square) json.value(board.at(square));
    });
  }

  void write(const PuzzleChoice& puzzle, Kind /*kind*/ = {}) {
    const auto* board = std::get_if<Board>(&puzzle);
    if (board == nullptr) return std::visit([&](const auto& other) { write(other); }, puzzle);
    json.object([&] { writeField("board", *board); });
  }

  void write(const CommandSet& commands, Kind /*kind*/ = {}) { write(commands.sortedTypes()); }

  template <typename Key, typename Value>
  void write(const std::map<Key, Value>& entries, Kind /*kind*/ = {}) {
    json.object([&] {
      for (const auto& [key, value] : entries) {
        json.key(key);
        write(value);
      }
    });
  }

  void write(const Phrase& words, Kind kind = {}) {
    kind.as == As::english ? json.value(say(words)) : json.object([&] { writeFields(words); });
  }

  void write(const Arguments& arguments, Kind /*kind*/ = {}) {
    json.object([&] {
      for (const auto& [name, fact] : arguments) {
        json.key(name);
        write(fact);
      }
    });
  }

  void write(const Fact& fact, Kind /*kind*/ = {}) { write(fact.value); }

  void write(const State& state, Kind kind = {}) {
    if (kind.as != As::changes || before == nullptr) return json.object([&] { writeFields(state); });
    json.object([&] {
      forEachPart<Dialect, State>([&]<typename Value>(const Field<Value State::*, Required>& field) {
        const Value& value = state.*field.member;
        if (std::same_as<Value, ClockReading> ? withClock : value != before->*field.member)
          writeField(field.name, value, field.kind);
      });
    });
  }

  template <typename Struct>
  void writeType(const Struct& /*owner*/) {
    if constexpr (HasFixedType<Struct>) writeField("type", Struct::type);
  }

  template <typename Struct>
  void writeFields(const Struct& owner) {
    forEachPart<Dialect, Struct>(Overloaded{
        [&]<typename Member, typename When>(const Field<Member, When>& field) { writeFieldOf(owner, field); },
        [&]<typename Member>(const Merged<Member>& merged) { writeFields(owner.*merged.member); },
    });
  }

  template <typename Struct>
  void writeFields(const std::optional<Struct>& owner) {
    if (owner) writeFields(*owner);
  }

  void writeField(std::string_view name, const auto& value, Kind kind = {}) {
    json.plainKey(name);
    write(value, kind);
  }

 private:
  template <typename Struct, typename Member, typename When>
  void writeFieldOf(const Struct& owner, const Field<Member, When>& field) {
    const auto& value = std::invoke(field.member, owner);
    if constexpr (std::same_as<When, UnlessDefault> &&
                  isA<std::remove_cvref_t<decltype(value)>, std::optional>) {
      if (!value) return;
    } else if constexpr (std::same_as<When, UnlessDefault>) {
      static const Struct defaults = Struct();
      if (value == defaults.*field.member) return;
    } else if constexpr (std::invocable<When, Struct>) {
      if (!std::invoke(field.when, owner)) return;
    }
    writeField(field.name, value, field.kind);
  }

  template <typename Member, std::size_t index>
  void writeFieldOf(const auto& owner, const Field<Alternative<Member, index>, UnlessDefault>& field) {
    if (const auto* value = std::get_if<index>(&(owner.*field.member.member))) writeField(field.name, *value);
  }
};

}  // namespace tileturn::protocol
