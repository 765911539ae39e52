#pragma once

#include <memory>
#include <optional>

#include "client/core/http.hpp"
#include "client/core/session.hpp"
#include "protocol/review.hpp"

namespace tileturn::client {

// Asks the server for a round's review, or about a position in it, until it answers. The session goes on.
class ReviewFetcher {
 public:
  static constexpr Millis pollInterval{250};

  using Fetched = std::variant<protocol::Review, protocol::ReviewAnswer>;

  ReviewFetcher(const Session& session, Fetch fetch) : session_(session), fetch_(std::move(fetch)) {}

  // Without a round, the latest that has ended. The session must have had its welcome.
  void ask(std::optional<int> round);
  void askAbout(int round, int step, const std::string& question);
  void cancel() { pending_.reset(); }

  // To be called several times a second. Gives what was asked for, or a sentence on why not, once.
  std::optional<Result<Fetched, std::string>> poll();

  bool isWaiting() const { return pending_ != nullptr; }
  std::optional<protocol::ReviewProgress> progress() const {
    return pending_ ? pending_->progress : std::nullopt;
  }

 private:
  struct Pending {
    HttpCall call;
    std::optional<Instant> askAt;  // Empty while a call is out.
    std::optional<HttpOutcome> outcome;
    std::optional<protocol::ReviewProgress> progress;
  };

  void begin(std::string_view file);

  const Session& session_;
  Fetch fetch_;
  std::shared_ptr<Pending> pending_;
};

}  // namespace tileturn::client
