#include "client/terminal/mode.hpp"

#include "common/base/overloaded.hpp"

namespace tileturn::client {

std::optional<Exit> Mode::update() {
  for (const Notice& notice : session_.takeNotices()) {
    std::visit(Overloaded{
                   [&](const Refused& refused) { warn(say(refused.refusal.message)); },
                   [&](const Unconfirmed& lost) {
                     warn(say("connection.answerLost", {{"command", lost.command}}));
                   },
                   [&](const TakenBack& taken) {
                     warn(say("connection.takenBack", {{"moves", taken.moves}, {"reason", taken.reason}}));
                   },
                   [&](const Failed& failed) { controls_.end(Exit::failure(failed.message)); },
                   [&](const auto& /*other*/) { tell(notice); },
               },
               notice);
  }
  advance();
  return controls_.exit();
}

void Mode::askForReview(const ReviewRequest& request) {
  if (!session_.mirror() || session_.mirror()->isWorkshop()) return warn(say("typed.reviewAtTable"));
  reviewRequest_ = request;
  reviews_.ask(request.round);
}

void Mode::awaitReview() {
  auto outcome = reviews_.poll();
  if (!outcome) return;
  if (!*outcome) return warn(outcome->error());
  auto* review = std::get_if<protocol::Review>(&**outcome);
  if (review == nullptr) return tell(std::get<protocol::ReviewAnswer>(**outcome));
  const auto report = reportOn(reviewRequest_, *review, invitation_);
  report ? tell(std::move(*review), *report) : warn(report.error());
}

}  // namespace tileturn::client
