#pragma once

#include "client/terminal/screen/input.hpp"
#include "protocol/review.hpp"

namespace tileturn::client {

// A review, open at a position on this terminal alone.
class Reviewer {
 public:
  enum class Verdict { goOn, showSummary, close };

  Reviewer(protocol::Review review, int step) : review_(std::move(review)), step_(step) {}

  Verdict press(const Input& input) {
    const Input key = inLowerCase(input);
    if (key == Input(escapeKey) || key == Input('q') || key == Input('v')) return Verdict::close;
    if (key == Input('s') || key == Input('?')) return Verdict::showSummary;
    if (key == Input(Direction::left)) step_ = std::max(0, step_ - 1);
    if (key == Input(Direction::right) || key == Input(' ')) step_ = std::min(lastStep(), step_ + 1);
    if (key == Input(Direction::up)) step_ = 0;
    if (key == Input(Direction::down)) step_ = lastStep();
    if (key == Input('w') && review_.firstWrongTurn) step_ = *review_.firstWrongTurn - 1;
    if (key == Input('d') && review_.longestDetour) step_ = review_.longestDetour->from - 1;
    return Verdict::goOn;
  }

  const protocol::Review& review() const { return review_; }

  // How many moves have been made on the board shown.
  int step() const { return step_; }
  int lastStep() const { return static_cast<int>(review_.marks.size()); }

 private:
  protocol::Review review_;
  int step_;
};

}  // namespace tileturn::client
