#include "server/net/admission/admission.hpp"

#include <spdlog/spdlog.h>

#include "common/base/text.hpp"
#include "server/net/admission/origin.hpp"

namespace tileturn::net {
namespace {

using protocol::Refusal;

// Gives the count with this one in it.
int takePlace(ConnectionSlot& slot, const std::shared_ptr<std::atomic<int>>& count) {
  slot.places.emplace_back(count.get(), [count](std::atomic<int>* /*same*/) { --*count; });
  return ++*count;
}

// Gives how far that puts the address over its limit.
int countAgainst(const std::shared_ptr<AddressQuota>& quota, ConnectionSlot& slot) {
  if (quota->isExempt()) return 0;
  const int excess = takePlace(slot, {quota, &quota->connections}) - protocol::limits::connectionsOfAddress;
  if (excess > 0) {
    slot.refusal = {protocol::ErrorCode::rateLimited,
                    phrase("http.networkFull", {{"limit", protocol::limits::connectionsOfAddress}})};
  }
  return excess;
}

}  // namespace

Admission::Admission(AdmissionPolicy policy, engine::Metrics& metrics)
    : policy_(std::move(policy)), proxies_(policy_.trustedProxies), metrics_(metrics) {
  for (const char* loopback : {"127.0.0.0/8", "::1"}) proxies_.push_back(IpRange::parse(loopback).value());
}

std::optional<ConnectionSlot> Admission::admit(const IpAddress& peer) {
  ConnectionSlot slot{peer};
  int excess = takePlace(slot, connections_) - policy_.connections;
  if (excess > 0) {
    slot.refusal = {protocol::ErrorCode::busy, phrase("http.serverFull", {{"limit", policy_.connections}})};
  }
  if (!isWithin(peer, proxies_)) excess = std::max(excess, countAgainst(quotaAt(peer, Proof::known), slot));
  if (excess <= mostBeingRefused) return slot;
  ++metrics_.turnedAway;
  return std::nullopt;
}

std::optional<Refusal> Admission::screen(HttpRequest& request, ConnectionSlot& slot, bool opensSocket,
                                         engine::Instant now) {
  if (auto refusal = objectionTo(request, slot, opensSocket, now)) {
    ++metrics_.turnedAway;
    return refusal;
  }
  if (!opensSocket) return request.putsPhoto() ? request.quota->putPhoto(now) : std::nullopt;
  const auto wait = request.quota->openSocket(now);
  if (!wait) return wait.error();
  request.wait = *wait;
  return std::nullopt;
}

std::optional<Refusal> Admission::objectionTo(HttpRequest& request, ConnectionSlot& slot, bool opensSocket,
                                              engine::Instant now) {
  // A full server must still say so, and a balancer must not take it for a dead one.
  const bool isMonitoring = request.path == "/healthz" || request.path == "/metrics";
  if (slot.refusal && !isMonitoring) {
    if (warnings_.allows(now)) spdlog::warn("refused {}: {}", slot.peer.text(), say(slot.refusal->message));
    return slot.refusal;
  }
  if ((opensSocket || request.method != "GET") && isFromAnotherSite(request, policy_.allowedOrigins)) {
    if (!std::exchange(hasExplainedOrigins_, true)) {
      spdlog::warn(
          "refused a page at {}. If that is this server behind a proxy, give its address with --public-url",
          quote(request.origin));
    }
    return Refusal{protocol::ErrorCode::notAllowed,
                   phrase("http.otherSite", {{"origin", quote(request.origin)}})};
  }
  request.quota = quotaOf(request, slot.peer);
  // A proxy's connection belongs to no one address until it becomes a WebSocket.
  if (opensSocket && isWithin(slot.peer, proxies_) && countAgainst(request.quota, slot) > 0)
    return slot.refusal;
  if (mayBeFromAnotherSite(request, policy_.allowedOrigins)) {
    request.quota = {request.quota, &request.quota->forOtherSites()};
  } else {
    warnOfGuesser(*request.quota, now);
  }
  request.guesses = {request.quota, &request.quota->guesses};
  return std::nullopt;
}

void Admission::warnOfGuesser(const AddressQuota& quota, engine::Instant now) {
  if (!quota.guesses.areUsedUp(now) && !quota.passwords.areUsedUp(now)) return;
  ++metrics_.guessersRequests;
  if (!warnings_.allows(now)) return;
  if (claimedCodes_->areUsedUp(now) || claimedPasswords_->areUsedUp(now)) {
    return spdlog::warn(
        "too many wrong codes or passwords have come by way of this machine, so newcomers must wait. If a "
        "proxy here sets X-Forwarded-For, name it with --trusted-proxy");
  }
  spdlog::warn("{} has tried too many wrong codes or passwords, so it must wait to try others",
               quota.address());
}

void Admission::forgetIdleAddresses(engine::Instant now) {
  // Familiar rooms keep an idle address known, but never so many that new addresses find no place.
  std::size_t familiar = 0;
  std::erase_if(quotas_, [&](const auto& entry) {
    const std::size_t rooms = entry.second->familiarRooms().forgetOld(now);
    familiar += rooms;
    const bool isWorthKeeping = rooms > 0 && familiar <= protocol::limits::knownAddresses / 2;
    return !isWorthKeeping && entry.second.use_count() == 1 && entry.second->hasUsedNothing(now);
  });
}

// For good, since the next visitor could as well say that it has asked for localhost.
void Admission::watchForTunnel(const HttpRequest& request) {
  if (policy_.isPublic || request.host.empty() || namesThisMachine(request.host)) return;
  policy_.isPublic = true;
  spdlog::info(
      "someone has asked for {} by way of this machine, as through a tunnel, so its requests now have an "
      "address's limits. Give --public-url, so that invitations made here lead there too",
      quote(request.host));
}

// Whatever was forwarded has an address's limits, even if it is said to be from loopback.
std::shared_ptr<AddressQuota> Admission::quotaOf(const HttpRequest& request, const IpAddress& peer) {
  if (peer.isLoopback() && request.forwardedFor.empty()) {
    watchForTunnel(request);
    return policy_.isPublic ? quotaAt(peer, Proof::known) : thisMachine_;
  }
  if (peer.isLoopback() && !isWithin(peer, policy_.trustedProxies))
    return quotaAt(senderOf(peer, request.forwardedFor, proxies_), Proof::claimed);
  return quotaAt(senderOf(peer, request.forwardedFor, policy_.trustedProxies), Proof::known);
}

std::shared_ptr<AddressQuota> Admission::quotaAt(const IpAddress& address, Proof proof) {
  const bool isExempt = isWithin(address, policy_.exemptAddresses);
  const std::pair key(isExempt ? address : address.network(), proof);
  if (const auto known = quotas_.find(key); known != quotas_.end()) return known->second;
  if (quotas_.size() >= protocol::limits::knownAddresses) return overflow_;
  return quotas_[key] = newQuota(key.first.text(), isExempt, proof);
}

std::shared_ptr<AddressQuota> Admission::newQuota(const std::string& address, bool isExempt, Proof proof) {
  const auto onRefused = [this, address](std::string_view what, engine::Instant now) {
    ++metrics_.turnedAway;
    if (warnings_.allows(now))
      spdlog::warn("{} has asked for too many {}. If many people share it, see --exempt-address", address,
                   what);
  };
  const bool isClaimed = proof == Proof::claimed;
  return std::make_shared<AddressQuota>(
      AddressQuota::Terms{.address = address,
                          .isExempt = isExempt,
                          .onRefused = onRefused,
                          .allCodes = isClaimed ? claimedCodes_ : nullptr,
                          .allPasswords = isClaimed ? claimedPasswords_ : nullptr});
}

}  // namespace tileturn::net
