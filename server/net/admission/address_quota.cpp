#include "server/net/admission/address_quota.hpp"

namespace tileturn::net {

using engine::Instant;
using protocol::Refusal;

Result<engine::Millis, Refusal> AddressQuota::openSocket(Instant now) {
  namespace limits = protocol::limits;
  Instant turn = std::max(now, lastSocketsTurn_);
  if (!sockets_.hasLeft(turn) && turn < now + limits::socketsWaitForTurn) turn += limits::newSockets.interval;
  if (!spend(sockets_, 1, turn, "new connections"))
    return Refusal{protocol::ErrorCode::rateLimited, phrase("http.tooManyConnections")};
  lastSocketsTurn_ = turn;
  return engine::Millis(turn - now);
}

std::optional<Refusal> AddressQuota::makeRooms(int count, Instant now) {
  if (spend(rooms_, count, now, "new rooms and puzzles")) return std::nullopt;
  return Refusal{protocol::ErrorCode::rateLimited, phrase("http.tooManyRooms")};
}

std::optional<Refusal> AddressQuota::putPhoto(Instant now) {
  if (spend(photos_, 1, now, "photos")) return std::nullopt;
  return Refusal{protocol::ErrorCode::rateLimited, phrase("http.tooManyPhotos")};
}

std::optional<Refusal> AddressQuota::readLog(Instant now) {
  if (spend(logReadings_, 1, now, "downloads and reviews")) return std::nullopt;
  return Refusal{protocol::ErrorCode::rateLimited, phrase("http.tooManyDownloads")};
}

AddressQuota::Body AddressQuota::hold(std::string body, bool mayBeRefused) {
  std::erase_if(held_, [](const auto& held) { return held.expired(); });
  std::size_t bytes = 0;
  for (const auto& held : held_) {
    Body each = held.lock();
    if (each && *each == body) return each;
    bytes += each ? each->size() : 0;
  }
  if (mayBeRefused && bytes >= protocol::limits::unreadAnswerBytes) return nullptr;
  Body kept = std::make_shared<const std::string>(std::move(body));
  held_.push_back(kept);
  return kept;
}

AddressQuota& AddressQuota::forOtherSites() {
  if (!forOtherSites_) forOtherSites_ = std::make_unique<AddressQuota>(terms_);
  return *forOtherSites_;
}

bool AddressQuota::hasUsedNothing(Instant now) const {
  const auto isUnused = [now](const AddressQuota& quota) {
    return quota.guesses.areUnused(now) && quota.passwords.areUnused(now) && quota.sockets_.isUnused(now) &&
           quota.rooms_.isUnused(now) && quota.photos_.isUnused(now) && quota.logReadings_.isUnused(now);
  };
  return isUnused(*this) && (!forOtherSites_ || isUnused(*forOtherSites_));
}

bool AddressQuota::spend(engine::RateLimit& limit, int count, Instant now, std::string_view what) const {
  if (terms_.isExempt || limit.allows(now, count)) return true;
  terms_.onRefused(what, now);
  return false;
}

}  // namespace tileturn::net
