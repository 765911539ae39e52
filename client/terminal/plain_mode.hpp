#pragma once

#include <ostream>
#include <string>

#include "client/core/review_fetcher.hpp"
#include "client/terminal/announcer.hpp"
#include "client/terminal/controls.hpp"
#include "client/terminal/line_reader.hpp"
#include "client/terminal/reviewer.hpp"

namespace tileturn::client {

// Line mode: a request per input line, and no redrawing.
class PlainMode final : public Mode {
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

  PlainMode(Session& session, Fetch fetch, std::string name, Invitation invitation, const Streams& streams);

  bool wantsInput() const override { return lines_.wantsMore(); }
  void readInput() override { lines_.read(); }
  void interrupt() override { controls_.quit(Exit::interrupted); }
  void warn(std::string text) override { announcer_.announce(text); }
  std::optional<Exit> update() override;

 private:
  void tell(const Notice& notice);
  bool canTakeLine() const;
  void takeLine(const std::string& line);
  void take(const Result<Request, std::string>& request);
  void tell(const Answered& answer);
  void awaitReview();
  void tell(const protocol::Review& review);
  void tell(const protocol::ReviewAnswer& answer);
  void followBoard();
  void answerOffer();
  void finishAfterInput();

  Session& session_;
  Controls controls_;
  ReviewFetcher reviews_;
  Reviewing reviewing_;
  std::optional<Reviewer> reviewer_;  // While its board is the last one printed, questions are about that.
  std::optional<Board> roomBoard_;
  Instant nextProgressAt_;
  Invitation invitation_;
  LineReader lines_;
  std::string unfinished_;  // A command whose grid has more rows to come.
  bool typed_;
  Announcer announcer_;
  Instant lostAt_;
};

}  // namespace tileturn::client
