#pragma once

#include <algorithm>

#include "client/terminal/picture.hpp"

// What the parts of the full-screen page agree on.
namespace tileturn::client {

constexpr int margin = 1;
constexpr int gutter = 2;

inline int textColumns(const Picture& picture) {
  constexpr int widestPage = 100;
  return std::min(picture.extent().columns, widestPage) - 2 * margin;
}

// The last page is followed by the first.
constexpr int pageAfter(int turns, int pages) {
  return (turns % pages + pages) % pages;
}

}  // namespace tileturn::client
