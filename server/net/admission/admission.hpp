#pragma once

#include <map>
#include <memory>

#include "server/net/admission/address_quota.hpp"
#include "server/net/http/messages.hpp"
#include "server/net/ip_address.hpp"

namespace tileturn::net {

struct AdmissionPolicy {
  int connections = protocol::limits::connections;
  std::vector<IpRange> trustedProxies;  // Loopback is believed too, but with one bound on all its guesses.
  bool isPublic = false;                // Then anyone may come from loopback, through a tunnel.
  std::vector<std::string> allowedOrigins;
  std::vector<IpRange> exemptAddresses;  // Besides this machine's own requests.
};

// A connection's place in the counts, which it gives up on any thread when it ends.
struct ConnectionSlot {
  IpAddress peer;
  std::optional<protocol::Refusal> refusal;  // It was let in only to be told this.
  std::vector<std::shared_ptr<std::atomic<int>>> places;
};

// Decides who may connect and ask, before any room is involved. It belongs to the thread that serves HTTP.
class Admission {
 public:
  // How many connections past a limit may be waiting to be told of it. Further ones are just closed.
  static constexpr int mostBeingRefused = 32;

  Admission(AdmissionPolicy policy, engine::Metrics& metrics);

  // Nothing for one that is to be closed at once.
  std::optional<ConnectionSlot> admit(const IpAddress& peer);

  // Says why the request is refused, or else fills in its quota.
  std::optional<protocol::Refusal> screen(HttpRequest& request, ConnectionSlot& slot, bool opensSocket,
                                          engine::Instant now);

  void forgetIdleAddresses(engine::Instant now);

 private:
  // An address that is only claimed has other allowances than the same one when it is known.
  enum class Proof { known, claimed };

  void watchForTunnel(const HttpRequest& request);
  std::shared_ptr<AddressQuota> quotaOf(const HttpRequest& request, const IpAddress& peer);
  std::shared_ptr<AddressQuota> quotaAt(const IpAddress& address, Proof proof);
  std::shared_ptr<AddressQuota> newQuota(const std::string& address, bool isExempt, Proof proof);
  void warnOfGuesser(const AddressQuota& quota, engine::Instant now);
  std::optional<protocol::Refusal> objectionTo(HttpRequest& request, ConnectionSlot& slot, bool opensSocket,
                                               engine::Instant now);

  AdmissionPolicy policy_;
  std::vector<IpRange> proxies_;  // The trusted ones, and loopback.
  engine::Metrics& metrics_;
  std::shared_ptr<std::atomic<int>> connections_ = std::make_shared<std::atomic<int>>(0);
  std::shared_ptr<engine::Guesses> claimedCodes_ =
      std::make_shared<engine::Guesses>(protocol::limits::wrongGuessesByLoopback);
  std::shared_ptr<engine::Guesses> claimedPasswords_ =
      std::make_shared<engine::Guesses>(protocol::limits::wrongGuessesByLoopback);
  std::map<std::pair<IpAddress, Proof>, std::shared_ptr<AddressQuota>> quotas_;
  std::shared_ptr<AddressQuota> thisMachine_ = newQuota("this machine", true, Proof::known);
  // For all, once too many are known.
  std::shared_ptr<AddressQuota> overflow_ = newQuota("a crowd of addresses", false, Proof::known);
  engine::RateLimit warnings_{{std::chrono::seconds(30), 3}};
  bool hasExplainedOrigins_ = false;
};

}  // namespace tileturn::net
