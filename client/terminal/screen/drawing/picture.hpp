#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "client/terminal/lettering.hpp"
#include "client/terminal/screen/input.hpp"

namespace tileturn::client {

// No style is the only sign of what it means, since there may be no colour.
enum class Style {
  plain,
  faint,
  strong,
  accent,
  home,
  suggestion,
  warning,
  inverse,
  unreal,
  firstRow,
  secondRow,
  thirdRow,
  fourthRow,
  fifthRow
};

struct Span {
  Point start;
  std::string text;
  Style style = Style::plain;
};

// One frame of full-screen mode: safe text that stays within the window, and what a click on it means.
class Picture {
 public:
  Picture(Extent extent, Charset charset) : extent_(extent), charset_(charset) {}

  // Cuts the text short at `columns` or at the window's edge. Returns the point after it.
  Point write(Point start, std::string_view text, Style style, std::optional<int> columns = std::nullopt) {
    if (!Area{{}, extent_}.contains(start)) return start;
    const int toEdge = extent_.columns - start.column;
    spans_.push_back(
        {start, cutTo(std::min(toEdge, columns.value_or(toEdge)), spelledForGrid(charset_, text)), style});
    return {start.row, start.column + columnsOf(spans_.back().text)};
  }

  int measure(std::string_view text) const { return columnsOf(spelledForGrid(charset_, text)); }
  std::string cut(int columns, std::string_view text) const {
    return cutTo(columns, spelledForGrid(charset_, text));
  }
  std::vector<std::string> wrap(int columns, std::string_view text) const {
    return wrapped(columns, spelledForGrid(charset_, text));
  }

  void addTarget(Area area, Input input) { targets_.push_back({area, input}); }
  std::optional<Input> targetAt(Point point) const {
    for (const Target& target : targets_) {
      if (target.area.contains(point)) return target.input;
    }
    return std::nullopt;
  }

  // The terminal's own selection needs the mouse, which a picture with a link to copy leaves to it.
  void releaseMouse() { wantsMouse_ = false; }
  bool wantsMouse() const { return wantsMouse_; }

  Extent extent() const { return extent_; }

  // Later spans lie over earlier ones.
  const std::vector<Span>& spans() const { return spans_; }

 private:
  struct Target {
    Area area;
    Input input;
  };

  Extent extent_;
  Charset charset_;
  std::vector<Span> spans_;
  std::vector<Target> targets_;
  bool wantsMouse_ = true;
};

}  // namespace tileturn::client
