#include "server/engine/solver_job.hpp"

namespace tileturn::engine {

SolverJob::SolverJob(Ports ports, const RoomCode& code, room::Question question, Urgency urgency,
                     Task onAnswer)
    : consultation_{std::move(question)} {
  auto take = [this, stop = stop_.get_token(),
               onAnswer = std::move(onAnswer)](Result<room::Answer, Refusal> answer) {
    if (stop.stop_requested()) return;
    if (answer) {
      consultation_.answer = std::move(*answer);
    } else {
      refusal_ = answer.error();
    }
    onAnswer();
  };
  ports.solver.submit({code, consultation_.question, stop_.get_token(), ports.loop.bind(std::move(take)),
                       urgency == Urgency::awaited});
}

}  // namespace tileturn::engine
