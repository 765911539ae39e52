#pragma once

#include "client/terminal/screen/input.hpp"
#include "protocol/review.hpp"

namespace tileturn::client {

// A review, open at a position on this terminal alone.
class Reviewer {
 public:
  enum class Verdict { goOn, showSummary, close };

  Reviewer(protocol::Review review, int step, bool analysing = false)
      : review_(std::move(review)), step_(step), analysing_(analysing) {}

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
    if (key == Input('m')) step_ = nextMilestone();
    if (key == Input('a')) analysing_ = !analysing_;
    if (key == Input('w') || key == Input('d')) analysing_ = true;
    return Verdict::goOn;
  }

  const protocol::Review& review() const { return review_; }

  // How many moves have been made on the board shown.
  int step() const { return step_; }
  int lastStep() const { return static_cast<int>(review_.marks.size()); }

  // Whether it is set against the shortest route, in place of the story.
  bool isAnalysing() const { return analysing_; }

 private:
  // After the last, back to the start.
  int nextMilestone() const {
    for (const protocol::Milestone& milestone : review_.milestones) {
      if (milestone.to > step_) return milestone.to;
    }
    return review_.milestones.empty() ? step_ : 0;
  }

  protocol::Review review_;
  int step_;
  bool analysing_;
};

}  // namespace tileturn::client
