#pragma once

#include "client/terminal/reports.hpp"
#include "protocol/review.hpp"

// A review in words. Moves are numbered from 1.
namespace tileturn::client {

// "Move 3: Ana slid 5 up, farther: 7 moves to go. 6 down was better."
std::string describeMove(const protocol::Review& review, int number);

// The board after that many of the round's moves.
Board positionAfter(const protocol::Review& review, int moves);

// Why that move cannot be shown, if it cannot.
std::optional<std::string> objectionToMove(const protocol::Review& review, int number);

// The server's sentences, each player's part, and the link to the page.
Report summaryOf(const protocol::Review& review, const Invitation& invitation);

Result<Report, std::string> reportOn(const Reviewing& request, const protocol::Review& review,
                                     const Invitation& invitation);

// "Working out the review: 120 of 480 positions."
std::string describe(const std::optional<protocol::ReviewProgress>& progress);

}  // namespace tileturn::client
