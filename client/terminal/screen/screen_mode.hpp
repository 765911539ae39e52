#pragma once

#include <deque>

#include "client/terminal/mode.hpp"
#include "client/terminal/screen/drawing/scene.hpp"
#include "client/terminal/screen/keyboard.hpp"
#include "client/terminal/screen/screen.hpp"

namespace tileturn::client {

// Full-screen mode.
class ScreenMode final : public Mode {
 public:
  ScreenMode(Session& session, Fetch fetch, std::string name, Invitation invitation,
             std::unique_ptr<Screen> screen, Belongings belongings)
      : Mode(session, std::move(fetch), std::move(name), std::move(invitation), std::move(belongings)),
        screen_(std::move(screen)) {}

  bool isFullScreen() const override { return true; }
  void readInput() override;
  void warn(std::string text) override { remark(std::move(text), Style::warning); }

 private:
  static constexpr std::size_t mostTypedAhead = 256;
  static constexpr protocol::Seconds remarkTime{8};
  static constexpr protocol::Seconds glanceTime{3};  // For a remark that play has gone on from.
  static constexpr Millis noticeableWait{500};
  static constexpr protocol::Seconds signalTime{5};
  static constexpr Millis planStepTime{700};

  struct Typed {
    Request request;
    bool outOfTurn = false;
  };

  void advance() override;
  Shortcuts shortcuts() const;
  void press(const Input& input);
  void pressOnSheet(const Input& input);
  void pressInBuilder(Builder& builder, const Input& input);
  void pressInReview(Reviewer& reviewer, const Input& input);
  void typeInReview(const Reviewer& reviewer, const Input& input);
  void take(std::optional<Request> request);
  void beginBuilding(const BuildRequest& build, std::optional<int> table);
  void tell(const Notice& notice) override;
  void tell(const protocol::ReviewAnswer& answer) override { remarkInFull({say(answer.text)}, Style::plain); }
  void tell(protocol::Review review, const Report& report) override;
  void tell(const Changed& change);
  void tell(const Answered& answer);
  void tell(const Signalled& signalled);
  void show(const Report& report) override { openSheet(report); }
  void inform(const std::string& news, bool ofBoard) override;
  void ring() override { screen_->ring(); }
  bool showsColour() const override { return screen_->hasColour(); }
  void watchTurn();
  void playPlanOn();
  void carryOutTyped(const Typed& typed);
  std::string prompt() const;
  void sendTypedAhead();
  void remark(std::string text, Style style);
  void remarkInFull(const std::vector<std::string>& sentences, Style style);
  void openSheet(std::variant<Request, Report> source);
  std::optional<Report> sheet();
  void draw();

  std::unique_ptr<Screen> screen_;
  Keyboard keyboard_;
  bool coachHidden_ = false;  // Until it is next asked.
  bool wasPrivate_ = false;
  std::optional<Instant> nextPlanStepAt_;  // While a plan plays on the copy.
  std::vector<ShownSignal> signals_;       // The latest of each member.
  std::optional<protocol::Settings> knownSettings_;
  std::deque<Typed> typedAhead_;
  Instant sentAt_;
  bool typedOffline_ = false;
  bool quitting_ = false;
  Remark remark_;
  Instant remarkedAt_;
  bool isRemarkOvertaken_ = false;
  std::optional<Builder> builder_;
  std::optional<Reviewer> reviewer_;
  std::optional<std::variant<Request, Report>> sheet_;  // A topic is reported afresh for each frame.
  int sheetPage_ = 0;
  int tablesPage_ = 0;
};

}  // namespace tileturn::client
