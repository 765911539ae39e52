#include "server/net/shard.hpp"

namespace tileturn::net {
namespace {

// One timer looks over all sockets: a timer each would be set again at every message.
constexpr std::chrono::seconds sweepInterval{1};
constexpr std::chrono::seconds shutdownPatience{2};

}  // namespace

Shard::Shard(const Services& services)
    : loop_(services.uptime),
      engine_(services.portsOn(loop_)),
      sweepAlarm_(loop_.makeAlarm([this] { sweep(); })) {
  sweep();
  thread_ = std::thread([this] { loop_.run(); });
}

void Shard::adopt(Socket socket, Handshake handshake) {
  ErrorCode error;
  const auto protocol = socket.local_endpoint(error).protocol();
  const auto descriptor = socket.release(error);
  if (error) return;
  loop_.post([this, protocol, descriptor, handshake = std::move(handshake)] {
    Socket adopted(loop_.context().get_executor());
    ErrorCode failure;
    adopted.assign(protocol, descriptor, failure);
    if (failure) {
      ::close(descriptor);
      return;
    }
    adopted.non_blocking(true, failure);
    if (!failure && !stopBy_) WebSocket::start(*this, std::move(adopted), handshake);
  });
}

void Shard::visit(std::function<void(engine::Engine&)> task) {
  loop_.post([this, task = std::move(task)] { task(engine_); });
}

void Shard::beginShutdown() {
  loop_.post([this] {
    stopBy_ = now() + shutdownPatience;
    engine_.shutDown();
    for (const auto& socket : sockets_) socket->shutDown();
    sweep();
  });
}

void Shard::remove(const std::shared_ptr<WebSocket>& socket) {
  sockets_.erase(socket);
  if (stopBy_ && sockets_.empty()) loop_.stop();
}

void Shard::flushSoon(std::shared_ptr<WebSocket> socket) {
  unflushed_.push_back(std::move(socket));
  if (unflushed_.size() > 1) return;
  loop_.post([this] {
    for (const auto& each : unflushed_) each->flush();
    unflushed_.clear();
  });
}

void Shard::sweep() {
  const engine::Instant time = now();
  if (stopBy_ && (sockets_.empty() || time >= *stopBy_)) return loop_.stop();
  for (const auto& socket : sockets_) socket->checkLiveness(time);
  sweepAlarm_->set(time + sweepInterval);
}

}  // namespace tileturn::net
