#include "server/net/asio_loop.hpp"

#include <boost/asio/executor_work_guard.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/steady_timer.hpp>

namespace tileturn::net {
namespace {

class AsioAlarm : public engine::Alarm {
 public:
  AsioAlarm(AsioLoop& loop, engine::Task ring)
      : loop_(loop), timer_(loop.context()), ring_(std::move(ring)) {}

  void set(engine::Instant when) override {
    // A wait that has already finished cannot be cancelled, so each one checks that it is still the latest.
    setting_ = std::make_shared<bool>();
    timer_.expires_after(when - loop_.now());
    timer_.async_wait([this, setting = std::weak_ptr(setting_)](ErrorCode /*cancelled*/) {
      if (!setting.expired()) ring_();
    });
  }

 private:
  AsioLoop& loop_;
  asio::steady_timer timer_;
  engine::Task ring_;
  std::shared_ptr<bool> setting_;
};

}  // namespace

void AsioLoop::post(engine::Task task) {
  asio::post(context_, [this, task = std::move(task)] {
    task();
    afterTask_();
  });
}

std::unique_ptr<engine::Alarm> AsioLoop::makeAlarm(engine::Task ring) {
  return std::make_unique<AsioAlarm>(*this, [this, ring = std::move(ring)] {
    ring();
    afterTask_();
  });
}

void AsioLoop::run() {
  const auto keepRunning = asio::make_work_guard(context_);
  context_.run();
}

}  // namespace tileturn::net
