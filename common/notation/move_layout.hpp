#pragma once

#include <cstdint>
#include <span>
#include <string>

#include "common/notation/move_words.hpp"

// The one doubt in a written log is where each line's moves begin: "1 5 6" may be a turn's number and two
// moves. Whoever wrote it kept to one layout, and a layout settles that for every line.
namespace tileturn::notation {

constexpr std::size_t boxesInATurn = 3;

struct Layout {
  enum class NameNumbers { none, setApart, all };  // "Ana 2", "Sam (2)", "Player 2".

  int titles = 0;            // Lines at the top like "Table 5".
  bool turnNumbers = false;  // With no full stop after them.
  bool initials = false;     // "L" is someone's name.
  NameNumbers nameNumbers = NameNumbers::none;
};

// The first takes every word that could be a move for one.
std::vector<Layout> everyLayout();

struct MoveLine {
  // From plain spelling, which must outlive it.
  MoveLine(std::string_view text, bool mayBeTitle);

  std::vector<MoveWord> words;
  bool isListItem = false;  // It begins like "1." or "#1".
  bool isTitleLike = false;
};

// What the lines above have shown.
struct LinesAbove {
  std::vector<std::string> titles;  // The first word of each that has a number, which could have been a move.
  std::int64_t turn = 0;
  bool areNumbered = false;
  bool areNamed = false;
  bool haveMoves = false;
};

// The words before a line's moves.
struct Lead {
  std::size_t length = 0;
  bool isTitle = false;
  bool hasTurn = false;  // Its first word is the turn's number.
  bool hasName = false;  // With no colon to confirm it.
  bool hasInitial = false;
  bool hasNumber = false;  // Another, which could be a tile.

  bool operator==(const Lead&) const = default;
};

// Nothing if the line does not keep to that layout.
std::optional<Lead> leadOf(const MoveLine& line, const Layout& layout, const LinesAbove& above);

}  // namespace tileturn::notation
