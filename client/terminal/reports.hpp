#pragma once

#include <optional>
#include <string>
#include <vector>

#include "client/core/session.hpp"
#include "client/terminal/help.hpp"
#include "client/terminal/requests.hpp"
#include "client/terminal/summary.hpp"

// Answers for the asker alone. Line mode prints them, and full screen shows them on a sheet.
namespace tileturn::client {

// Its parts come in this order.
struct Report {
  std::vector<std::string> sentences;
  std::optional<Board> board;
  std::string link;  // To be copied, so never cut short.
  std::vector<Chapter> help;
};

// The walk-through's while there is one. None while it is hidden.
std::optional<Board> boardOnShow(const protocol::State& state);

// The session must have had its welcome.
Result<Report, std::string> reportOn(const Enquiry& enquiry, const Session& session,
                                     const Invitation& invitation);

// A key, a preview or a seat link.
std::optional<Report> secretIn(const Answered& answer, const Mirror& room, const Invitation& invitation);

// How a workshop's tables took a command: a sentence for each reason that some could not.
std::vector<std::string> outcomeOf(const Answered& answer, const Mirror& room);

// "You are at table 3 of 8."
std::optional<std::string> placeSentence(const Mirror& room);

}  // namespace tileturn::client
