#pragma once

#include "client/core/review_fetcher.hpp"
#include "client/terminal/controls.hpp"
#include "client/terminal/wording/reports.hpp"

namespace tileturn::client {

// A way to show a session and take requests for it: full-screen, or by lines.
class Mode {
 public:
  Mode(Session& session, Fetch fetch, std::string name, Invitation invitation)
      : session_(session),
        controls_(session, std::move(name)),
        reviews_(session, std::move(fetch)),
        invitation_(std::move(invitation)) {}
  virtual ~Mode() = default;

  virtual bool isFullScreen() const { return false; }
  virtual bool wantsInput() const { return true; }
  // Called only when input is waiting.
  virtual void readInput() = 0;
  void interrupt() { controls_.quit(Exit::interrupted); }
  virtual void warn(std::string text) = 0;

  // Called after anything has happened, and on every tick, until it returns an exit.
  std::optional<Exit> update();

 protected:
  // For the notices that are not simply warnings.
  virtual void tell(const Notice& notice) = 0;
  virtual void tell(const protocol::ReviewAnswer& answer) = 0;
  virtual void tell(protocol::Review review, const Report& report) = 0;
  // Takes up what input there is, and shows what is new.
  virtual void advance() = 0;

  void askForReview(const ReviewRequest& request);
  void awaitReview();

  Session& session_;
  Controls controls_;
  ReviewFetcher reviews_;
  ReviewRequest reviewRequest_;
  Invitation invitation_;
};

}  // namespace tileturn::client
