#pragma once

#include <optional>
#include <stop_token>

#include "server/engine/ports.hpp"

namespace tileturn::engine {

// A question put to the solver. Dropping it stops the search.
class SolverJob {
 public:
  enum class Urgency { awaited, background };

  // `onAnswer` runs on the loop, unless the job has been dropped. It may drop the job itself.
  SolverJob(Ports ports, const RoomCode& code, room::Question question, Urgency urgency, Task onAnswer);
  SolverJob(const SolverJob&) = delete;
  SolverJob& operator=(const SolverJob&) = delete;
  ~SolverJob() { stop_.request_stop(); }

  bool asks(const room::Question& question) const { return consultation_.question == question; }
  const room::Consultation& consultation() const { return consultation_; }
  const std::optional<Refusal>& refusal() const { return refusal_; }

 private:
  room::Consultation consultation_;
  std::optional<Refusal> refusal_;
  std::stop_source stop_;
};

}  // namespace tileturn::engine
