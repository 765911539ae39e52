#include "server/net/server.hpp"

#include <boost/asio/signal_set.hpp>
#include <latch>
#include <spdlog/spdlog.h>

#include "common/base/text.hpp"
#include "common/base/thread_priority.hpp"
#include "server/engine/members/watching.hpp"
#include "server/net/cluster/node_check.hpp"
#include "server/net/http/connection.hpp"
#include "server/net/sockets/shard.hpp"

namespace tileturn::net {
namespace {

using asio::ip::tcp;

constexpr engine::Millis tickInterval{1000};
constexpr int ticksBetweenSweeps = 60;
constexpr engine::Millis acceptRetryDelay{100};

std::string urlOf(const tcp::endpoint& endpoint) {
  const std::string address = endpoint.address().to_string();
  return fmt::format("http://{}:{}", endpoint.address().is_v6() ? "[" + address + "]" : address,
                     endpoint.port());
}

class AsioServer final : public Server {
 public:
  AsioServer(const tcp::endpoint& endpoint, const ServerOptions& options)
      : acceptor_(loop_.context(), endpoint), endpoint_(acceptor_.local_endpoint()), options_(options) {
    options_.admission.isPublic = options.publicUrl.has_value();
    if (options.publicUrl) options_.admission.allowedOrigins.push_back(*options.publicUrl);
    reach_ = {.publicUrl = options.publicUrl, .loopbackOnly = endpoint.address().is_loopback()};
    if (const auto address = endpoint.address().is_unspecified() ? localNetworkAddress() : std::nullopt) {
      reach_.localNetworkUrl = fmt::format("http://{}:{}", *address, port());
    }
  }

  std::string url() const override { return urlOf(endpoint_); }
  int port() const override { return endpoint_.port(); }
  std::string addressForOtherNodes() const override {
    if (!endpoint_.address().is_unspecified()) return endpoint_.address().to_string();
    return localNetworkAddress().value_or("127.0.0.1");
  }

  const Reachability& reach() const override { return reach_; }

  void run(const Services& services, const std::function<void()>& everySecond) override {
    services_ = &services;
    std::jthread backgroundThread([this](const std::stop_token& closing) {
      const std::stop_callback onClosing(closing, [this] { background_.stop(); });
      lowerThisThreadsPriority();
      background_.run();
    });
    const engine::Dispatch dispatch = [this](const engine::RoomCode& code,
                                             const engine::Engine::Visit& visit) {
      engine::findGroup(
          services_->log, loop_, code, [=, this](const Result<engine::RoomCode, engine::Refusal>& group) {
            if (!group) return visit(group.error());
            shardOf(*group).visit([=](engine::Engine& engine) { engine.visit(code, visit, *group); });
          });
    };
    engine::Reviews reviews(services.portsOn(loop_), background_);
    engine::Eraser eraser(services.portsOn(loop_), services.retention, dispatch,
                          [&](const engine::RoomCode& code) {
                            reviews.forget(code);
                            shardOf(code).visit([code](engine::Engine& engine) { engine.forget(code); });
                          });
    const auto makeSpace = [&](const std::shared_ptr<AddressQuota>& quota, int count,
                               const engine::Peer::Allowed& done) {
      loop_.post([=, this, &eraser] {
        const auto refusal = quota->makeRooms(count, loop_.now());
        refusal ? done(refusal) : eraser.makeWay(count, options_.creation.rooms, done);
      });
    };
    for (int count = 0; count < options_.threads; ++count)
      shards_.push_back(std::make_unique<Shard>(services, makeSpace));
    const RoomRoutes rooms(services.portsOn(loop_), background_, reviews, eraser, reach_,
                           options_.privateLogs, dispatch);
    const Routes routes(services, loop_, options_.creation, eraser, rooms, options_.pageFolder);
    admission_.emplace(options_.admission, services.metrics);
    handlers_.screen = [this](HttpRequest& request, ConnectionSlot& slot, bool opensSocket) {
      return admission_->screen(request, slot, opensSocket, loop_.now());
    };
    handlers_.request = [&](const HttpRequest& request, const Respond& respond) {
      routes.handle(request, respond);
    };
    handlers_.upgrade = [this](Socket socket, const Handshake& handshake) {
      handOver(std::move(socket), handshake);
    };
    if (services.cluster != nullptr) joinCluster(*services.cluster);
    int ticks = 0;
    tick_ = loop_.makeAlarm([&] {
      everySecond();
      if (relays_) relays_->everySecond();
      if (nodeCheck_) nodeCheck_->everySecond();
      if (++ticks % ticksBetweenSweeps == 0) admission_->forgetIdleAddresses(loop_.now());
      tick_->set(loop_.now() + tickInterval);
    });
    tick_->set(loop_.now() + tickInterval);
    signals_.async_wait([this](ErrorCode /*cancelled*/, int /*signal*/) { loop_.stop(); });
    accept();
    loop_.run();

    spdlog::info("shutting down");
    acceptor_.close();
    std::latch stopped(std::ssize(shards_));
    for (const auto& shard : shards_) shard->beginShutdown([&] { stopped.count_down(); });
    stopped.wait();
    services.stopCounting();
    for (const auto& shard : shards_) shard->join();
  }

 private:
  void joinCluster(engine::Cluster& cluster) {
    handlers_.relays = &relays_.emplace(loop_, cluster, services_->metrics);
    nodeCheck_.emplace(loop_, cluster, services_->metrics);
    // By way of this thread, so that it comes after every socket that was let in under the old lease.
    cluster.onDeposed([this] {
      loop_.post([this] {
        for (const auto& shard : shards_) shard->evacuate();
      });
    });
  }

  // If the database cannot say where a watch code leads, the socket is dropped, and its client tries again.
  void handOver(Socket socket, const Handshake& handshake) {
    if (!handshake.code) return shardOf({}).adopt(std::move(socket), handshake);
    auto adopt = [this, held = std::make_shared<Socket>(std::move(socket)),
                  found = handshake](const Result<engine::RoomCode, engine::Refusal>& group) mutable {
      if (!group) return;
      found.group = *group;
      shardOf(*group).adopt(std::move(*held), found);
    };
    engine::findGroup(services_->log, loop_, *handshake.code, std::move(adopt));
  }

  Shard& shardOf(const std::optional<engine::RoomCode>& code) {
    return *shards_[code ? std::hash<std::string_view>()(code->family()) % shards_.size() : 0];
  }

  void accept() {
    acceptor_.async_accept(loop_.context().get_executor(), [this](ErrorCode error, Socket socket) {
      if (error) {
        // Out of file descriptors, most likely: trying again at once would spin.
        if (!std::exchange(acceptFailing_, true))
          spdlog::warn("cannot accept connections: {}", error.message());
        return acceptRetry_->set(loop_.now() + acceptRetryDelay);
      }
      acceptFailing_ = false;
      serve(std::move(socket));
      accept();
    });
  }

  void serve(Socket socket) {
    ErrorCode error;
    const asio::ip::address peer = socket.remote_endpoint(error).address();
    if (error) return;
    const auto mapped =
        peer.is_v6() ? peer.to_v6() : asio::ip::make_address_v6(asio::ip::v4_mapped, peer.to_v4());
    auto slot = admission_->admit(IpAddress(mapped.to_bytes()));
    if (!slot) return;
    // Otherwise a move waits some 40 ms for the last one's acknowledgement.
    socket.set_option(tcp::no_delay(true), error);
    serveHttp(std::move(socket), std::move(*slot), handlers_);
  }

  const Services* services_ = nullptr;
  AsioLoop loop_{[this] { return services_->uptime(); }};
  AsioLoop background_{[this] { return services_->uptime(); }};  // For work that would hold up requests.
  asio::signal_set signals_{loop_.context(), SIGINT, SIGTERM};
  tcp::acceptor acceptor_;
  tcp::endpoint endpoint_;
  ServerOptions options_;
  std::optional<Admission> admission_;
  std::optional<Relays> relays_;
  std::optional<NodeCheck> nodeCheck_;
  Reachability reach_;
  HttpHandlers handlers_;
  std::unique_ptr<engine::Alarm> tick_;
  std::unique_ptr<engine::Alarm> acceptRetry_ = loop_.makeAlarm([this] { accept(); });
  bool acceptFailing_ = false;
  std::vector<std::unique_ptr<Shard>> shards_;
};

}  // namespace

Result<std::unique_ptr<Server>, std::string> Server::listen(const ServerOptions& options) {
  ErrorCode error;
  const auto address =
      asio::ip::make_address(options.address == "localhost" ? "127.0.0.1" : options.address, error);
  if (error) return fmt::format("cannot listen at {}: {}.", quote(options.address), error.message());
  const tcp::endpoint endpoint(address, options.port);
  try {
    return std::unique_ptr<Server>(std::make_unique<AsioServer>(endpoint, options));
  } catch (const boost::system::system_error& failure) {
    if (failure.code() == asio::error::address_in_use) {
      return fmt::format("port {} is already in use. Choose another with --port, or let --port 0 pick one.",
                         options.port);
    }
    return fmt::format("cannot listen at {}: {}.", urlOf(endpoint), failure.code().message());
  }
}

}  // namespace tileturn::net
