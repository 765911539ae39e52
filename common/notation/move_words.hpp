#pragma once

#include <string_view>
#include <vector>

#include "common/puzzle/board.hpp"

namespace tileturn::notation {

// A word among written moves, by its spelling alone. Whether it is a move depends on its place in the line.
struct MoveWord {
  enum class Kind { number, directions, arrow, pass, name, other };

  Kind kind;
  std::string_view text;
  std::string_view whole;  // "5left" and "ana5" are each two words.
  char next;               // What follows `whole`.
  int number = 0;
  std::vector<Direction> directions;

  bool is(Kind wanted) const { return kind == wanted; }
};

// From plain spelling, which must outlive them.
std::vector<MoveWord> moveWordsIn(std::string_view text);

}  // namespace tileturn::notation
