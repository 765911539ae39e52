#include "server/net/router.hpp"

#include <boost/asio/steady_timer.hpp>
#include <spdlog/spdlog.h>

namespace tileturn::net {
namespace {

constexpr engine::Millis searchPatience{8000};
constexpr engine::Millis betweenClaims{250};
constexpr engine::Millis connectPatience{1500};

}  // namespace

class Router::Search : public std::enable_shared_from_this<Search> {
 public:
  Search(Router& router, engine::RoomCode code, std::optional<engine::NodeId> relayedBy, Found done)
      : router_(router), code_(std::move(code)), relayedBy_(relayedBy), done_(std::move(done)) {}

  void claim() {
    if (relayedBy_ && !router_.cluster_.isLiving(*relayedBy_))
      return claimAgain("an unknown node relayed the request");
    router_.cluster_.claim(code_, router_.loop_.bind([self = shared_from_this()](const auto& owner) {
      owner ? self->onClaimed(*owner) : self->done_(engine::databaseFailed(owner.error().cause));
    }));
  }

 private:
  void onClaimed(const std::optional<engine::Owner>& owner) {
    if (!owner || (owner->address && owner->node == router_.cluster_.self()))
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
    router_.relays_.push_back(relay);
    ++router_.metrics_.relays;
    done_(std::move(relay));
  }

  void claimAgain(const std::string& cause) {
    if (router_.loop_.now() >= giveUpAt_) {
      spdlog::warn("room {}: cannot reach its owner ({})", code_.text(), cause);
      return done_(protocol::Refusal{protocol::ErrorCode::unavailable,
                                     "The server that has this room cannot be reached. Try again shortly."});
    }
    timer_.expires_after(betweenClaims);
    timer_.async_wait([self = shared_from_this()](ErrorCode /*neverCancelled*/) { self->claim(); });
  }

  Router& router_;
  engine::RoomCode code_;
  std::optional<engine::NodeId> relayedBy_;
  Found done_;
  engine::Instant giveUpAt_ = router_.loop_.now() + searchPatience;
  Socket socket_{router_.loop_.context().get_executor()};
  asio::steady_timer timer_{router_.loop_.context()};
};

void Router::find(const engine::RoomCode& code, std::optional<engine::NodeId> relayedBy, Found done) {
  std::make_shared<Search>(*this, code, relayedBy, std::move(done))->claim();
}

void Router::everySecond() {
  std::erase_if(relays_, [](const std::weak_ptr<Relay>& relay) { return relay.expired(); });
  for (const auto& relay : relays_) relay.lock()->checkEverySecond(cluster_);
  metrics_.openRelays = std::ssize(relays_);
}

}  // namespace tileturn::net
