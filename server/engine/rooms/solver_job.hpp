#pragma once

#include <functional>

#include "server/engine/callback_guard.hpp"
#include "server/engine/ports.hpp"

namespace tileturn::engine {

// A question put to the solver. Dropping it stops the search.
class SolverJob {
 public:
  enum class Urgency { awaited, background };
  using Answer = Result<room::Answer, Refusal>;

  // `onAnswer` runs on the loop, unless the job has been dropped. It may drop the job itself.
  SolverJob(Ports ports, const RoomCode& code, room::Question question, Urgency urgency,
            std::function<void(const Answer&)> onAnswer)
      : question_(std::move(question)) {
    ports.solver.submit({code, question_, guard_.token(), ports.loop.bind(guard_.wrap(std::move(onAnswer))),
                         urgency == Urgency::awaited});
  }

  bool asks(const room::Question& question) const { return question_ == question; }

 private:
  room::Question question_;
  CallbackGuard guard_;
};

}  // namespace tileturn::engine
