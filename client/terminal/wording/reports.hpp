#pragma once

#include "client/core/session.hpp"
#include "client/core/solo_times.hpp"
#include "client/terminal/commands/commands.hpp"
#include "client/terminal/wording/wording.hpp"
#include "protocol/results.hpp"
#include "protocol/review.hpp"

// Answers for the asker alone. Line mode prints them, and full screen shows them on a sheet.
namespace tileturn::client {

// Its parts come in this order.
struct Report {
  Sentences sentences;
  std::optional<Board> board;
  std::string link;  // To be copied, so never cut short.
  std::vector<Chapter> help;
  std::string boardLabel;  // So that no row of it can pass for the real board's.
};

using Reported = Result<Report, std::string>;

// For a request whose `what` is a topic.
Reported reportOn(const Request& request, const Session& session, const Invitation& invitation,
                  const SoloTimes& times);

// A key, a preview, or a link for a seat or for watching.
std::optional<Report> secretIn(const Answered& answer, const Mirror& room, const Invitation& invitation);

// How a workshop's tables took a command: a sentence for each reason that some could not.
Sentences outcomeOf(const Answered& answer, const Mirror& room);

// In evening.cpp.

Report roundsReport(const protocol::State& state);
Reported shareReport(const protocol::State& state);
Report timesReport(const std::vector<SoloTime>& times);

// In people.cpp.

Report peopleReport(const protocol::PeopleResults& results);

// A review, in review.cpp. Moves are numbered from 1.

Reported reportOn(const ReviewRequest& request, const protocol::Review& review, const Invitation& invitation);

// "Move 3: Ana slid 5 up. It worked towards the first row."
std::string tellMove(const protocol::Review& review, int number);
// "First row: 14 moves in 40 seconds, by Ana and Ben."
std::string describe(const protocol::Milestone& milestone, const protocol::Names& names);
// The one in hand at that move. Null if there is none.
const protocol::Milestone* milestoneAt(const protocol::Review& review, int number);

// "Move 3: Ana slid 5 up, farther: 7 moves to go. 6 down was better."
std::string analyseMove(const protocol::Review& review, int number);

Board positionAfter(const protocol::Review& review, int moves);
std::string describe(const std::optional<protocol::ReviewProgress>& progress);

}  // namespace tileturn::client
