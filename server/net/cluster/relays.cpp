#include "server/net/cluster/relays.hpp"

#include <boost/asio/steady_timer.hpp>
#include <boost/asio/write.hpp>
#include <spdlog/spdlog.h>

namespace tileturn::net {
namespace {

constexpr engine::Millis searchPatience{8000};
constexpr engine::Millis betweenClaims{250};
constexpr engine::Millis connectPatience{1500};

}  // namespace

asio::ip::tcp::endpoint endpointOf(const engine::NodeAddress& address) {
  ErrorCode ignored;
  return {asio::ip::make_address(address.ip, ignored), static_cast<unsigned short>(address.port)};
}

void Relay::start(Socket toClient, ConnectionSlot slot, std::string request) {
  toClient_ = std::move(toClient);
  slot_ = std::move(slot);
  request_ = std::move(request);
  write(toClient_, toOwner_, inward_, request_);
  pump(toOwner_, toClient_, outward_);
}

void Relay::checkEverySecond(const engine::Cluster& cluster) {
  if (!cluster.isLiving(owner_)) return cut();
  for (Direction* direction : {&inward_, &outward_}) {
    if (direction->secondsStuck && ++*direction->secondsStuck > protocol::limits::silenceBeforeDrop.count())
      cut();
  }
}

void Relay::pump(Socket& from, Socket& to, Direction& direction) {
  direction.secondsStuck.reset();
  from.async_read_some(asio::buffer(direction.bytes), [&from, &to, &direction, self = shared_from_this()](
                                                          ErrorCode error, std::size_t size) {
    if (!error) return self->write(from, to, direction, {direction.bytes.data(), size});
    if (error != asio::error::eof) return self->cut();
    direction.secondsStuck = 0;
    to.shutdown(Socket::shutdown_send, error);
  });
}

void Relay::write(Socket& from, Socket& to, Direction& direction, std::string_view bytes) {
  direction.secondsStuck = 0;
  asio::async_write(
      to, asio::buffer(bytes.data(), bytes.size()),
      [&from, &to, &direction, self = shared_from_this()](ErrorCode error, std::size_t /*all*/) {
        error ? self->cut() : self->pump(from, to, direction);
      });
}

void Relay::cut() {
  ErrorCode ignored;
  toOwner_.close(ignored);
  toClient_.close(ignored);
}

class Relays::Search : public std::enable_shared_from_this<Search> {
 public:
  Search(Relays& relays, engine::RoomCode code, std::optional<engine::NodeId> relayedBy, Found done)
      : relays_(relays), code_(code), relayedBy_(relayedBy), done_(std::move(done)) {}

  void claim() {
    if (relayedBy_ && !relays_.cluster_.isLiving(*relayedBy_))
      return claimAgain("an unknown node relayed the request");
    relays_.cluster_.claim(code_, relays_.loop_.bind([self = shared_from_this()](const auto& owner) {
      owner ? self->onClaimed(*owner) : self->done_(engine::databaseFailed(owner.error().cause));
    }));
  }

 private:
  void onClaimed(const std::optional<engine::Owner>& owner) {
    if (!owner || (owner->address && owner->node == relays_.cluster_.self()))
      return done_(std::shared_ptr<Relay>());
    if (!owner->address || relayedBy_)
      return claimAgain(fmt::format("node {} is not at the address that it gave", owner->node));
    timer_.expires_after(connectPatience);
    timer_.async_wait([self = shared_from_this()](ErrorCode cancelled) {
      if (!cancelled) self->socket_.close(cancelled);
    });
    socket_.async_connect(endpointOf(*owner->address),
                          [self = shared_from_this(), owner = *owner](ErrorCode failure) {
                            self->onConnected(owner, failure);
                          });
  }

  void onConnected(const engine::Owner& owner, ErrorCode error) {
    timer_.cancel();
    if (error) {
      const std::string cause = fmt::format("node {} at {} port {}: {}", owner.node, owner.address->ip,
                                            owner.address->port, error.message());
      socket_.close(error);
      return claimAgain(cause);
    }
    socket_.set_option(asio::ip::tcp::no_delay(true), error);
    auto relay = std::make_shared<Relay>(std::move(socket_), owner.node);
    relays_.open_.push_back(relay);
    ++relays_.metrics_.relays;
    done_(std::move(relay));
  }

  void claimAgain(const std::string& cause) {
    if (relays_.loop_.now() >= giveUpAt_) {
      spdlog::warn("room {}: cannot reach its owner ({})", code_.text(), cause);
      return done_(protocol::Refusal{protocol::ErrorCode::unavailable, phrase("http.ownerUnreachable")});
    }
    timer_.expires_after(betweenClaims);
    timer_.async_wait([self = shared_from_this()](ErrorCode /*neverCancelled*/) { self->claim(); });
  }

  Relays& relays_;
  engine::RoomCode code_;
  std::optional<engine::NodeId> relayedBy_;
  Found done_;
  engine::Instant giveUpAt_ = relays_.loop_.now() + searchPatience;
  Socket socket_{relays_.loop_.context().get_executor()};
  asio::steady_timer timer_{relays_.loop_.context()};
};

void Relays::find(const engine::RoomCode& code, std::optional<engine::NodeId> relayedBy, Found done) {
  std::make_shared<Search>(*this, code, relayedBy, std::move(done))->claim();
}

void Relays::everySecond() {
  std::erase_if(open_, [](const std::weak_ptr<Relay>& relay) { return relay.expired(); });
  for (const auto& relay : open_) relay.lock()->checkEverySecond(cluster_);
  metrics_.openRelays = std::ssize(open_);
}

}  // namespace tileturn::net
