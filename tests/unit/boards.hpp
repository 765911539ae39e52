#pragma once

#include <ostream>
#include <string_view>

#include "common/notation/boards.hpp"

namespace tileturn {

inline Board board(std::string_view text) {
  return *readBoard(text);
}

inline bool solves(const Board& start, const Tiles& slides) {
  const auto end = afterSlides(start, slides);
  return end && end->isSolved();
}

inline std::ostream& operator<<(std::ostream& out, const Board& value) {
  return out << writeBoard(value);
}

}  // namespace tileturn
