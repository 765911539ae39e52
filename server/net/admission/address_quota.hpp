#pragma once

#include <atomic>
#include <functional>
#include <optional>

#include "server/engine/limits/guesses.hpp"

namespace tileturn::net {

// What one address has used of its limits. All but the guesses and the connections belong to the thread that
// serves HTTP.
class AddressQuota {
 public:
  struct Terms {
    std::string address;
    bool isExempt = false;  // It has no limit but those on guesses and unread answers.
    std::function<void(std::string_view what, engine::Instant now)> onRefused;

    // For an address that may be made up: what all such share.
    std::shared_ptr<engine::Guesses> allCodes;
    std::shared_ptr<engine::Guesses> allPasswords;

    std::shared_ptr<engine::FamiliarRooms> familiar = std::make_shared<engine::FamiliarRooms>();
  };

  explicit AddressQuota(Terms terms)
      : guesses(terms.allCodes, terms.familiar),
        passwords(terms.allPasswords, terms.familiar),
        terms_(std::move(terms)) {}

  // How long a new socket waits for its turn. If those past the rate were refused, whoever tried most often
  // would get every turn.
  Result<engine::Millis, protocol::Refusal> openSocket(engine::Instant now);

  // Each counts it, or says why not.
  std::optional<protocol::Refusal> makeRooms(int count, engine::Instant now);
  std::optional<protocol::Refusal> putPhoto(engine::Instant now);
  std::optional<protocol::Refusal> readLog(engine::Instant now);

  // Keeps a large answer until it has been read, once however many ask for it. Null if too much is unread.
  using Body = std::shared_ptr<const std::string>;
  Body hold(std::string body, bool mayBeRefused);

  // The same limits over again, for what other sites' pages may have had this address's browsers ask.
  AddressQuota& forOtherSites();

  const std::string& address() const { return terms_.address; }
  bool isExempt() const { return terms_.isExempt; }
  engine::FamiliarRooms& familiarRooms() const { return *terms_.familiar; }
  bool hasUsedNothing(engine::Instant now) const;

  std::atomic<int> connections = 0;
  engine::Guesses guesses;
  engine::Guesses passwords;

 private:
  // `what` is for the operator's log.
  bool spend(engine::RateLimit& limit, int count, engine::Instant now, std::string_view what) const;

  Terms terms_;
  engine::RateLimit sockets_{protocol::limits::newSockets};
  engine::Instant lastSocketsTurn_;
  engine::RateLimit rooms_{protocol::limits::newRooms};
  engine::RateLimit photos_{protocol::limits::newPhotos};
  engine::RateLimit logReadings_{protocol::limits::logReadings};
  std::vector<std::weak_ptr<const std::string>> held_;
  std::unique_ptr<AddressQuota> forOtherSites_;
};

}  // namespace tileturn::net
