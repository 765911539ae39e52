#include "client/terminal/picture.hpp"

#include <algorithm>

namespace tileturn::client {

Point Picture::write(Point start, std::string_view text, Style style, std::optional<int> columns) {
  if (!Area{{}, extent_}.contains(start)) return start;
  const int toEdge = extent_.columns - start.column;
  spans_.push_back(
      {start, cutTo(std::min(toEdge, columns.value_or(toEdge)), spelledForGrid(charset_, text)), style});
  return {start.row, start.column + columnsOf(spans_.back().text)};
}

std::optional<Input> Picture::targetAt(Point point) const {
  for (const Target& target : targets_) {
    if (target.area.contains(point)) return target.input;
  }
  return std::nullopt;
}

}  // namespace tileturn::client
