#pragma once

#include "client/terminal/lines/announcer.hpp"
#include "client/terminal/lines/line_reader.hpp"
#include "client/terminal/mode.hpp"

namespace tileturn::client {

// A request per input line, and no redrawing.
class LineMode final : public Mode {
 public:
  // How long to wait for a lost server once nobody is left to say quit.
  static constexpr protocol::Seconds patienceAfterInput{30};
  static constexpr protocol::Seconds betweenProgressReports{5};

  struct Streams {
    int input;
    bool typed;  // Typed lines are refused while offline; piped ones wait.
    std::ostream& output;
    Charset charset;
  };

  LineMode(Session& session, Fetch fetch, std::string name, Invitation invitation, const Streams& streams,
           Belongings belongings = {})
      : Mode(session, std::move(fetch), std::move(name), std::move(invitation), std::move(belongings)),
        lines_(streams.input),
        typed_(streams.typed),
        announcer_(streams.output, streams.charset) {}

  bool wantsInput() const override { return lines_.wantsMore(); }
  void readInput() override { lines_.read(); }
  void warn(std::string text) override { announcer_.announce(text); }

 private:
  void advance() override;
  void tell(const Notice& notice) override;
  void tell(const protocol::ReviewAnswer& answer) override;
  void tell(protocol::Review review, const Report& report) override;
  void show(const Report& report) override { announcer_.announce(report); }
  void inform(const std::string& news, bool ofBoard) override;
  void ring() override { announcer_.ring(); }
  bool isAttended() const override { return typed_; }
  bool holdsNews() override;
  bool answersUndo(const std::string& line);
  void quit();
  void followReview();
  bool canTakeLine() const;
  void takeLine(const std::string& line);
  void take(const Reading& reading);
  void answerOffer();
  void finishAfterInput();

  std::optional<int>
      reviewedRound_;  // While a board of it is the last one printed, questions are about that.
  std::optional<Board> roomBoard_;
  std::optional<int> roundOfTurn_;  // While this member has a turn that has been announced.
  Instant nextProgressAt_;
  LineReader lines_;
  std::string unfinished_;  // A command whose grid has more rows to come.
  bool typed_;
  Announcer announcer_;
  Instant lostAt_;
};

}  // namespace tileturn::client
