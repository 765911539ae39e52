#pragma once

#include <memory>
#include <optional>

#include "server/engine/limits/allowances.hpp"
#include "server/engine/members/publisher.hpp"
#include "server/engine/rooms/solver_job.hpp"

namespace tileturn::engine {

class RoomGroup;

// One room in memory: its value, who is connected, and what they have been told. Only its group changes it.
class LiveRoom {
 public:
  static constexpr Millis spectatorCountDelay{200};

  LiveRoom(Ports ports, RoomGroup& group, Journal& journal, RoomCode code, room::History history);
  LiveRoom(const LiveRoom&) = delete;
  ~LiveRoom() { --metrics_.rooms; }

  const RoomCode& code() const { return code_; }
  const room::Room& room() const { return room_; }
  const room::Game& game() const { return room_.game; }
  const room::Presence& presence() const { return audience_.presence(); }
  RoomGroup& group() { return group_; }
  Audience& audience() { return audience_; }
  Publisher& publisher() { return publisher_; }
  Allowances& allowances() { return allowances_; }

 private:
  friend class RoomGroup;

  // Applies the record and all that follows from it, adds them to the journal as one, and tells the room. The
  // update is the answer to `asker`, if there is one.
  void enact(room::Record record, const ClientPtr& asker);

  Permissions permissions(Instant now) const;

  // After a lost commit.
  void goBackTo(room::History history);

  std::optional<Instant> nextWake(Instant now) const;

  Metrics& metrics_;
  RoomGroup& group_;
  Journal& journal_;
  RoomCode code_;
  room::Room room_;
  std::int64_t records_;
  Audience audience_;
  Publisher publisher_;
  Allowances allowances_;
  std::unique_ptr<SolverJob> keyJob_;
};

}  // namespace tileturn::engine
