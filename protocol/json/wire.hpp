#pragma once

#include "common/notation/move_check.hpp"
#include "protocol/server_messages.hpp"

namespace tileturn::protocol {

template <typename Described>
using Type = std::type_identity<Described>;

// The descriptions by which things travel: a struct's own, or one here if it belongs to a lower layer.
// The database has others, in server/room.
struct Wire {
  template <typename Struct>
  static auto describe(auto& form, Type<Struct> /*type*/) -> decltype(Struct::describe(form)) {
    Struct::describe(form);
  }

  // A command with no fields.
  template <typename Struct>
    requires std::is_empty_v<Struct>
  static void describe(auto& /*form*/, Type<Struct> /*type*/) {}

  static void describe(auto& form, Type<Phrase> /*type*/) {
    form.about("A sentence in no language yet.");
    form.required("key", &Phrase::key, "Of an ICU message in `words/en.json`.");
    form.required("args", &Phrase::arguments, "Its arguments: numbers, flags, texts, phrases and lists.");
  }

  static void describe(auto& form, Type<Move> /*type*/) {
    form.required("tile", &Move::tile, As::tile);
    form.required("direction", &Move::direction);
  }

  static void describe(auto& form, Type<Advice> /*type*/) {
    form.about(
        "It follows the board, and goes with a `hint` or the round's end. Squares count from 0, row by row.");
    form.required("goal", &Advice::goal, As::english);
    form.required("goalKeyed", &Advice::goal);
    form.required("step", &Advice::step, As::english);
    form.required("stepKeyed", &Advice::step);
    form.required("tiles", &Advice::tiles, As::tile,
                  "The goal's. None once it is reached, until the next move.");
    form.required("squares", &Advice::squares, "Where the step aims.");
    form.required("finished", &Advice::finished,
                  "Squares done with. One that is disturbed becomes the goal again.");
    form.required("next", &Advice::next, "If it was asked for, until any other move.");
  }

  static void describe(auto& form, Type<MoveCheck> /*type*/) {
    const auto badMove = [](const MoveCheck& self) {
      return self.allPossible ? std::nullopt : std::optional(self.played.size() + 1);
    };
    form.computed("solved", &MoveCheck::solves);
    form.required("tiles", &MoveCheck::played, As::tile, "Those played.");
    form.required("turnEnds", &MoveCheck::turnEnds,
                  "How many had been played at the end of each written turn.");
    form.required("board", &MoveCheck::reached);
    form.computed("badMove", badMove, "The number of the first impossible move.");
    form.required("message", &MoveCheck::verdict, As::english);
    form.required("messageKeyed", &MoveCheck::verdict);
    form.required("note", &MoveCheck::note, As::english,
                  "Names what might have been a move, and was passed over.");
    form.required("noteKeyed", &MoveCheck::note);
  }
};

template <typename Dialect, typename Struct>
concept DescribedIn = requires(Form<int>& form) { Dialect::describe(form, Type<Struct>{}); };

// Hands `visit` each part of a struct's description.
template <typename Dialect, typename Struct>
void forEachPart(auto visit) {
  Form form(visit);
  Dialect::describe(form, Type<Struct>{});
}

template <typename Value, template <typename...> typename Template>
constexpr bool isA = false;
template <template <typename...> typename Template, typename... Parameters>
inline constexpr bool isA<Template<Parameters...>, Template> = true;

template <typename Value>
constexpr bool isNullable = isA<Value, std::optional> || isA<Value, Boxed>;

// A message or an event whose `type` is a constant, rather than a field.
template <typename Struct>
concept HasFixedType = std::same_as<decltype(Struct::type), const std::string_view>;

}  // namespace tileturn::protocol
