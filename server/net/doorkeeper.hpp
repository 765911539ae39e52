#pragma once

#include <map>
#include <memory>

#include "server/net/http.hpp"
#include "server/net/ip_address.hpp"
#include "server/net/visitor.hpp"

namespace tileturn::net {

struct DoorPolicy {
  int connections = protocol::limits::connections;
  std::vector<IpRange> trustedProxies;
  std::vector<std::string> allowedOrigins;
  std::vector<IpRange> exemptAddresses;  // Besides loopback.
};

// A connection's place in the counts, which it gives up on any thread when it ends.
struct Ticket {
  IpAddress peer;
  std::optional<protocol::Refusal> refusal;  // It was let in only to be told this.
  std::vector<std::shared_ptr<std::atomic<int>>> places;
};

// Decides who may connect and ask, before any room is involved. It belongs to the thread that serves HTTP.
class Doorkeeper {
 public:
  // How many connections past a limit may be waiting to be told of it. Further ones are just closed.
  static constexpr int mostBeingRefused = 32;

  Doorkeeper(DoorPolicy policy, engine::Metrics& metrics) : policy_(std::move(policy)), metrics_(metrics) {}

  // Nothing for one that is to be closed at once.
  std::optional<Ticket> admit(const IpAddress& peer);

  // Says why the request is refused, or else fills in its visitor.
  std::optional<protocol::Refusal> screen(HttpRequest& request, Ticket& ticket, bool opensSocket,
                                          engine::Instant now);

  void forgetIdleVisitors(engine::Instant now);

 private:
  std::shared_ptr<Visitor> visitorAt(const IpAddress& address);
  std::shared_ptr<Visitor> newVisitor(const IpAddress& network, bool isExempt);
  std::optional<protocol::Refusal> objectionTo(HttpRequest& request, Ticket& ticket, bool opensSocket,
                                               engine::Instant now);

  DoorPolicy policy_;
  engine::Metrics& metrics_;
  std::shared_ptr<std::atomic<int>> connections_ = std::make_shared<std::atomic<int>>(0);
  std::map<IpAddress, std::shared_ptr<Visitor>> visitors_;
  std::shared_ptr<Visitor> overflow_ = newVisitor(IpAddress(), false);  // For all, once too many are known.
  engine::RateLimit warnings_{{std::chrono::seconds(30), 3}};
  bool hasExplainedOrigins_ = false;
};

}  // namespace tileturn::net
