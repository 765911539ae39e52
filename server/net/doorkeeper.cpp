#include "server/net/doorkeeper.hpp"

#include <spdlog/spdlog.h>

#include "common/base/text.hpp"
#include "server/net/origin.hpp"

namespace tileturn::net {
namespace {

using protocol::Refusal;

// Gives the count with this one in it.
int takePlace(Ticket& ticket, const std::shared_ptr<std::atomic<int>>& count) {
  ticket.places.emplace_back(count.get(), [count](std::atomic<int>* /*same*/) { --*count; });
  return ++*count;
}

// Gives how far that puts the address over its limit.
int countAgainst(const std::shared_ptr<Visitor>& visitor, Ticket& ticket) {
  if (visitor->isExempt()) return 0;
  const int excess =
      takePlace(ticket, {visitor, &visitor->connections}) - protocol::limits::connectionsOfAddress;
  if (excess > 0) {
    ticket.refusal = {protocol::ErrorCode::rateLimited,
                      fmt::format("Your network has its limit of {} connections open.",
                                  protocol::limits::connectionsOfAddress)};
  }
  return excess;
}

}  // namespace

Doorkeeper::Doorkeeper(DoorPolicy policy, engine::Metrics& metrics)
    : policy_(std::move(policy)), proxies_(policy_.trustedProxies), metrics_(metrics) {
  for (const char* loopback : {"127.0.0.0/8", "::1"}) proxies_.push_back(IpRange::parse(loopback).value());
}

std::optional<Ticket> Doorkeeper::admit(const IpAddress& peer) {
  Ticket ticket{peer};
  int excess = takePlace(ticket, connections_) - policy_.connections;
  if (excess > 0) {
    ticket.refusal = {
        protocol::ErrorCode::busy,
        fmt::format("The server has its limit of {} connections. Try again shortly.", policy_.connections)};
  }
  if (!isWithin(peer, proxies_))
    excess = std::max(excess, countAgainst(visitorAt(peer, Proof::known), ticket));
  if (excess <= mostBeingRefused) return ticket;
  ++metrics_.turnedAway;
  return std::nullopt;
}

std::optional<Refusal> Doorkeeper::screen(HttpRequest& request, Ticket& ticket, bool opensSocket,
                                          engine::Instant now) {
  if (auto refusal = objectionTo(request, ticket, opensSocket, now)) {
    ++metrics_.turnedAway;
    return refusal;
  }
  if (!opensSocket) return std::nullopt;
  const auto wait = request.visitor->openSocket(now);
  if (!wait) return wait.error();
  request.wait = *wait;
  return std::nullopt;
}

std::optional<Refusal> Doorkeeper::objectionTo(HttpRequest& request, Ticket& ticket, bool opensSocket,
                                               engine::Instant now) {
  // A full server must still say so, and a balancer must not take it for a dead one.
  const bool isMonitoring = request.path == "/healthz" || request.path == "/metrics";
  if (ticket.refusal && !isMonitoring) {
    if (warnings_.allows(now))
      spdlog::warn("refused {}: {}", ticket.peer.text(), say(ticket.refusal->message));
    return ticket.refusal;
  }
  if ((opensSocket || request.method != "GET") && isFromAnotherSite(request, policy_.allowedOrigins)) {
    if (!std::exchange(hasExplainedOrigins_, true)) {
      spdlog::warn(
          "refused a page at {}. If that is this server behind a proxy, give its address with --public-url",
          quote(request.origin));
    }
    return Refusal{protocol::ErrorCode::notAllowed,
                   fmt::format("A page at {} may not use this server. Its operator can allow that with "
                               "--public-url or --allow-origin.",
                               quote(request.origin))};
  }
  request.visitor = visitorOf(request, ticket.peer);
  // A proxy's connection belongs to no one address until it becomes a WebSocket.
  if (opensSocket && isWithin(ticket.peer, proxies_) && countAgainst(request.visitor, ticket) > 0)
    return ticket.refusal;
  if (mayBeFromAnotherSite(request, policy_.allowedOrigins)) {
    request.visitor = {request.visitor, &request.visitor->forOtherSites()};
  } else {
    warnOfGuesser(*request.visitor, now);
  }
  request.guesses = {request.visitor, &request.visitor->guesses};
  return std::nullopt;
}

void Doorkeeper::warnOfGuesser(const Visitor& visitor, engine::Instant now) {
  if (!visitor.guesses.areUsedUp(now) && !visitor.passwords.areUsedUp(now)) return;
  ++metrics_.guessersRequests;
  if (!warnings_.allows(now)) return;
  if (claimedCodes_->areUsedUp(now) || claimedPasswords_->areUsedUp(now)) {
    return spdlog::warn(
        "too many wrong codes or passwords have come by way of this machine, so newcomers must wait. If a "
        "proxy here sets X-Forwarded-For, name it with --trusted-proxy");
  }
  spdlog::warn("{} has tried too many wrong codes or passwords, so it must wait to try others",
               visitor.address());
}

void Doorkeeper::forgetIdleVisitors(engine::Instant now) {
  // Familiar rooms keep an idle address known, but never so many that new addresses find no place.
  std::size_t familiar = 0;
  std::erase_if(visitors_, [&](const auto& entry) {
    const std::size_t rooms = entry.second->familiarRooms().forgetOld(now);
    familiar += rooms;
    const bool isWorthKeeping = rooms > 0 && familiar <= protocol::limits::knownAddresses / 2;
    return !isWorthKeeping && entry.second.use_count() == 1 && entry.second->hasUsedNothing(now);
  });
}

// Whatever was forwarded has an address's limits, even if it is said to be from loopback.
std::shared_ptr<Visitor> Doorkeeper::visitorOf(const HttpRequest& request, const IpAddress& peer) {
  if (peer.isLoopback() && request.forwardedFor.empty()) return thisMachine_;
  if (peer.isLoopback() && !isWithin(peer, policy_.trustedProxies))
    return visitorAt(senderOf(peer, request.forwardedFor, proxies_), Proof::claimed);
  return visitorAt(senderOf(peer, request.forwardedFor, policy_.trustedProxies), Proof::known);
}

std::shared_ptr<Visitor> Doorkeeper::visitorAt(const IpAddress& address, Proof proof) {
  const bool isExempt = isWithin(address, policy_.exemptAddresses);
  const std::pair key(isExempt ? address : address.network(), proof);
  if (const auto known = visitors_.find(key); known != visitors_.end()) return known->second;
  if (visitors_.size() >= protocol::limits::knownAddresses) return overflow_;
  return visitors_[key] = newVisitor(key.first.text(), isExempt, proof);
}

std::shared_ptr<Visitor> Doorkeeper::newVisitor(const std::string& address, bool isExempt, Proof proof) {
  const auto onRefused = [this, address](std::string_view what, engine::Instant now) {
    ++metrics_.turnedAway;
    if (warnings_.allows(now))
      spdlog::warn("{} has asked for too many {}. If many people share it, see --exempt-address", address,
                   what);
  };
  const bool isClaimed = proof == Proof::claimed;
  return std::make_shared<Visitor>(Visitor::Terms{.address = address,
                                                  .isExempt = isExempt,
                                                  .onRefused = onRefused,
                                                  .allCodes = isClaimed ? claimedCodes_ : nullptr,
                                                  .allPasswords = isClaimed ? claimedPasswords_ : nullptr});
}

}  // namespace tileturn::net
