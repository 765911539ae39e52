#include "server/net/sockets/shard.hpp"

namespace tileturn::net {
namespace {

// One timer looks over all sockets: a timer each would be set again at every message.
constexpr std::chrono::seconds sweepInterval{1};
constexpr std::size_t socketsSweptAtOnce = 16;
constexpr std::chrono::seconds shutdownPatience{2};

}  // namespace

Shard::Shard(const Services& services, MakeSpace makeSpace)
    : makeSpace(std::move(makeSpace)),
      loop_(services.uptime, [this] { flush(); }),
      engine_(services.portsOn(loop_)),
      sweep_(
          loop_, sockets_, socketsSweptAtOnce, [this](const auto& socket) { socket->checkLiveness(now()); },
          [this] { sweepAlarm_->set(now() + sweepInterval); }),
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
    if (!failure && !stopBy_) std::make_shared<WebSocket>(*this, std::move(adopted))->start(handshake);
  });
}

void Shard::visit(std::function<void(engine::Engine&)> task) {
  loop_.post([this, task = std::move(task)] { task(engine_); });
}

void Shard::evacuate() {
  loop_.post([this] {
    engine_.abandonRooms();
    for (const auto& socket : sockets_) socket->close(protocol::CloseCode::tryAgain);
  });
}

void Shard::beginShutdown(engine::Task onStopped) {
  loop_.post([this, onStopped = std::move(onStopped)] {
    stopBy_ = now() + shutdownPatience;
    engine_.shutDown();
    onStopped();
    for (const auto& socket : sockets_) socket->shutDown();
    sweep();
  });
}

void Shard::add(std::shared_ptr<WebSocket> socket) {
  socket->placeInShard = sockets_.size();
  sockets_.push_back(std::move(socket));
}

void Shard::remove(const WebSocket& socket) {
  flush();
  sockets_.back()->placeInShard = socket.placeInShard;
  std::swap(sockets_.at(socket.placeInShard), sockets_.back());
  sockets_.pop_back();
  if (stopBy_ && sockets_.empty()) loop_.stop();
}

void Shard::queueJoin(const std::string& code, engine::Task join) {
  auto& queue = joins_[code];
  queue.push(std::move(join));
  if (queue.size() == 1) runJoinSoon(code);
}

void Shard::runJoinSoon(const std::string& code) {
  loop_.post([this, code] {
    auto& queue = joins_.at(code);
    queue.front()();
    queue.pop();
    queue.empty() ? void(joins_.erase(code)) : runJoinSoon(code);
  });
}

void Shard::flush() {
  for (WebSocket* socket : unflushed_) socket->flush();
  unflushed_.clear();
}

void Shard::sweep() {
  if (stopBy_ && (sockets_.empty() || now() >= *stopBy_)) return loop_.stop();
  sweep_.begin();
}

}  // namespace tileturn::net
