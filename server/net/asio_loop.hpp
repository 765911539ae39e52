#pragma once

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <functional>

#include "server/engine/ports.hpp"

namespace tileturn::net {

namespace asio = boost::asio;
using ErrorCode = boost::system::error_code;

// On the concrete executor: the type-erased default allocates at every step.
using Socket = asio::basic_stream_socket<asio::ip::tcp, asio::io_context::executor_type>;

// An io_context that one thread runs.
class AsioLoop : public engine::Loop {
 public:
  // `afterTask` follows each posted task and each alarm.
  explicit AsioLoop(
      std::function<engine::Instant()> uptime, engine::Task afterTask = [] {})
      : uptime_(std::move(uptime)), afterTask_(std::move(afterTask)) {}

  engine::Instant now() const override { return uptime_(); }
  void post(engine::Task task) override;
  std::unique_ptr<engine::Alarm> makeAlarm(engine::Task ring) override;

  asio::io_context& context() { return context_; }

  // Until `stop`, even with nothing to do.
  void run();
  void stop() { context_.stop(); }

 private:
  std::function<engine::Instant()> uptime_;
  engine::Task afterTask_;
  asio::io_context context_{1};
};

}  // namespace tileturn::net
