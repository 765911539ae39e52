#include "client/terminal/reviewer.hpp"

#include <algorithm>

namespace tileturn::client {

Reviewer::Verdict Reviewer::press(const Input& input) {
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

std::optional<std::string> questionIn(const Request& request) {
  if (const auto* enquiry = std::get_if<Enquiry>(&request)) {
    if (enquiry->subject != Subject::board || enquiry->table) return std::nullopt;
    return std::string(spell(Subject::board));
  }
  const auto* order = std::get_if<Order>(&request);
  if (order == nullptr || order->table) return std::nullopt;
  const auto* ask = std::get_if<protocol::Ask>(std::get_if<protocol::Action>(&order->wish));
  return ask == nullptr ? std::nullopt : std::optional(ask->question);
}

}  // namespace tileturn::client
