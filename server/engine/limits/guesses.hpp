#pragma once

#include <algorithm>
#include <map>
#include <memory>
#include <mutex>

#include "server/engine/limits/rate_limit.hpp"

namespace tileturn::engine {

// The rooms that were lately made or used from one address. For any thread.
class FamiliarRooms {
 public:
  void add(const RoomCode& group, Instant now) {
    const std::lock_guard lock(mutex_);
    until_[group.text()] = now + protocol::limits::roomsFamiliarFor;
    if (until_.size() <= protocol::limits::familiarRooms) return;
    until_.erase(std::min_element(until_.begin(), until_.end(), [](const auto& one, const auto& other) {
      return one.second < other.second;
    }));
  }

  bool contains(const RoomCode& group, Instant now) const {
    const std::lock_guard lock(mutex_);
    const auto found = until_.find(group.text());
    return found != until_.end() && now < found->second;
  }

  // Gives how many are left.
  std::size_t forgetOld(Instant now) {
    const std::lock_guard lock(mutex_);
    std::erase_if(until_, [now](const auto& entry) { return entry.second <= now; });
    return until_.size();
  }

 private:
  mutable std::mutex mutex_;
  std::map<std::string, Instant> until_;
};

// The wrong guesses of one address, which any thread may meet. Once they are used up, it learns only of its
// familiar rooms without a token. That leaves those open to guessing, so a far larger allowance ends it too.
class Guesses {
 public:
  Guesses() = default;
  explicit Guesses(protocol::limits::Rate rate) : limit_(rate) {}

  // `overall` bounds a set of addresses together, and may be null.
  Guesses(std::shared_ptr<Guesses> overall, std::shared_ptr<FamiliarRooms> familiar)
      : overall_(std::move(overall)), familiar_(std::move(familiar)) {}

  static Refusal tooMany() { return refuse(ErrorCode::rateLimited, "refusal.limit.guesses"); }

  // Counts one, and gives what the guesser is told.
  Refusal miss(Refusal refusal, Instant now) {
    const std::lock_guard lock(mutex_);
    floodLimit_.allows(now);
    // Only what an address is allowed counts overall, so that no one address uses that up.
    const bool isAllowed = limit_.allows(now) && (!overall_ || overall_->take(now));
    return isAllowed ? std::move(refusal) : tooMany();
  }

  // Each takes the code of a room, or for a table that of its workshop.
  void noteUse(const RoomCode& group, Instant now) { familiar_->add(group, now); }
  bool mayLearnOf(const RoomCode& group, Instant now) const {
    if (!areUsedUp(now)) return true;
    const std::lock_guard lock(mutex_);
    return floodLimit_.hasLeft(now) && familiar_->contains(group, now);
  }

  bool areUsedUp(Instant now) const { return !hasLeft(now) || (overall_ && !overall_->hasLeft(now)); }

  bool areUnused(Instant now) const {
    const std::lock_guard lock(mutex_);
    return limit_.isUnused(now) && floodLimit_.isUnused(now);
  }

 private:
  bool hasLeft(Instant now) const {
    const std::lock_guard lock(mutex_);
    return limit_.hasLeft(now);
  }

  bool take(Instant now) {
    const std::lock_guard lock(mutex_);
    return limit_.allows(now);
  }

  mutable std::mutex mutex_;
  RateLimit limit_{protocol::limits::wrongGuesses};
  RateLimit floodLimit_{protocol::limits::floodOfGuesses};
  std::shared_ptr<Guesses> overall_;
  std::shared_ptr<FamiliarRooms> familiar_ = std::make_shared<FamiliarRooms>();
};

}  // namespace tileturn::engine
