#pragma once

#include <memory>
#include <optional>

#include "client/core/http.hpp"
#include "client/core/session.hpp"
#include "protocol/results.hpp"
#include "protocol/review.hpp"

namespace tileturn::client {

// Asks the server for a round's review, or about a position in it, or for the results by person, until it
// answers. The session goes on.
class ReviewFetcher {
 public:
  static constexpr Millis pollInterval{250};

  using Fetched = std::variant<protocol::Review, protocol::ReviewAnswer, protocol::PeopleResults>;

  ReviewFetcher(const Session& session, Fetch fetch) : session_(session), fetch_(std::move(fetch)) {}

  // Without a round, the latest that has ended. The session must have had its welcome. A workshop's host
  // gives the code of a table, which then holds for questions too.
  void ask(std::optional<int> round, std::optional<std::string> table = std::nullopt);
  void askForPeople();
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
    bool isForPeople = false;
  };

  void begin(const std::string& code, std::string_view file);
  const std::string& reviewedCode() const { return table_ ? *table_ : session_.mirror()->code(); }

  const Session& session_;
  Fetch fetch_;
  std::optional<std::string> table_;
  std::shared_ptr<Pending> pending_;
};

}  // namespace tileturn::client
