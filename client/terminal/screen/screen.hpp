#pragma once

#include <memory>
#include <optional>

#include "client/terminal/screen/drawing/picture.hpp"

namespace tileturn::client {

// The terminal, taken over for as long as this lives. All use of ncurses is behind this header.
class Screen {
 public:
  // Null if the terminal cannot place its cursor.
  static std::unique_ptr<Screen> open();

  virtual ~Screen() = default;

  virtual Extent extent() const = 0;
  virtual void show(Picture picture) = 0;
  virtual void ring() = 0;
  virtual bool hasColour() const = 0;

  // Never waits. A click comes as what it means in the picture on show.
  virtual std::optional<Input> nextInput() = 0;

  // Whether the window has been closed under us.
  virtual bool isGone() const = 0;
};

}  // namespace tileturn::client
