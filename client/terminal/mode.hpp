#pragma once

#include "client/core/review_fetcher.hpp"
#include "client/terminal/controls.hpp"
#include "client/terminal/private_board.hpp"
#include "client/terminal/turn_guard.hpp"
#include "client/terminal/wording/reports.hpp"

namespace tileturn::client {

// What belongs to the person at this terminal, whatever the room.
struct Belongings {
  Preferences preferences;
  SoloTimes times;
};

// A way to show a session and take requests for it: full-screen, or by lines.
class Mode {
 public:
  Mode(Session& session, Fetch fetch, std::string name, Invitation invitation, Belongings belongings)
      : session_(session),
        controls_(session, std::move(name)),
        reviews_(session, std::move(fetch)),
        invitation_(std::move(invitation)),
        preferences_(belongings.preferences),
        times_(std::move(belongings.times)) {}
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
  virtual void show(const Report& report) = 0;
  // About this terminal alone. `ofBoard` if what stands in the board's place has changed.
  virtual void inform(const std::string& news, bool ofBoard) = 0;
  virtual void ring() = 0;
  virtual bool showsColour() const { return false; }
  virtual bool isAttended() const { return true; }  // A script cannot be asked whether it is sure.
  virtual bool holdsNews() { return false; }
  // Takes up what input there is, and shows what is new.
  virtual void advance() = 0;

  // For a request that needs no report, review or builder, once the controls are ready for it.
  void carryOut(const Request& request);
  // For one made before the turn was shown. True if it would have spent some: a slide is then a plan.
  bool divertFromTurn(const Request& request);
  Reported report(const Request& request) const;
  Report privateReport() const;

  // Empty unless the undo of another's slide waits for a yes.
  std::optional<std::string> undoOwner() const;
  void answerUndo(bool isSure);

  void askForReview(const ReviewRequest& request, std::optional<int> table);
  void awaitReview();

  Session& session_;
  Controls controls_;
  ReviewFetcher reviews_;
  ReviewRequest reviewRequest_;
  Invitation invitation_;
  Preferences preferences_;
  PrivateBoard private_;
  TurnGuard guard_;

 private:
  struct Doubt {
    Request undo;
    protocol::Version version = 0;
    std::string owner;
  };

  void hear(const Signalled& signalled);
  std::string keepUp();
  void keepTime(const protocol::Events& events);
  void prefer(const PreferenceRequest& request);
  void send(const Request& request);

  SoloTimes times_;
  std::optional<Doubt> doubt_;
  bool hadTurn_ = true;  // Arriving rings no bell.
};

}  // namespace tileturn::client
