#pragma once

#include "client/terminal/input.hpp"
#include "client/terminal/requests.hpp"
#include "protocol/review.hpp"

namespace tileturn::client {

// A review, open at a position on this terminal alone.
class Reviewer {
 public:
  enum class Verdict { goOn, showSummary, close };

  Reviewer(protocol::Review review, int step) : review_(std::move(review)), step_(step) {}

  Verdict press(const Input& input);

  const protocol::Review& review() const { return review_; }

  // How many moves have been made on the board shown.
  int step() const { return step_; }
  int lastStep() const { return static_cast<int>(review_.marks.size()); }

 private:
  protocol::Review review_;
  int step_;
};

// The question about a position that the request is, if it is one. `board` counts.
std::optional<std::string> questionIn(const Request& request);

}  // namespace tileturn::client
