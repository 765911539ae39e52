#pragma once

#include <cstddef>
#include <deque>
#include <memory>
#include <string>

#include "client/terminal/controls.hpp"
#include "client/terminal/keyboard.hpp"
#include "client/terminal/screen.hpp"
#include "client/terminal/summary.hpp"

namespace tileturn::client {

// Full-screen mode.
class ScreenMode final : public Mode {
 public:
  ScreenMode(Session& session, std::string name, Invitation invitation, std::unique_ptr<Screen> screen);

  bool isFullScreen() const override { return true; }
  bool wantsInput() const override { return true; }
  void readInput() override;
  void interrupt() override { controls_.quit(Exit::interrupted); }
  std::optional<Exit> update() override;

 private:
  static constexpr std::size_t mostTypedAhead = 256;
  static constexpr protocol::Seconds warningTime{8};
  static constexpr Millis noticeableWait{500};

  std::vector<Shortcut> shortcuts() const;
  void take(const std::optional<Request>& request);
  void tell(const Notice& notice);
  void giveOrders();
  void warn(std::string warning);
  void draw();

  Session& session_;
  Controls controls_;
  Invitation invitation_;
  std::unique_ptr<Screen> screen_;
  Keyboard keyboard_;
  std::deque<Order> typedAhead_;
  Instant orderedAt_;
  bool quitting_ = false;
  std::string warning_;
  Instant warnedAt_;
};

}  // namespace tileturn::client
