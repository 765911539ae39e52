#pragma once

#include <deque>
#include <optional>

#include "server/engine/members/publisher.hpp"
#include "server/engine/rooms/solver_job.hpp"
#include "server/room/workshop/table_report.hpp"

namespace tileturn::engine {

// What a workshop tells of its tables: merged, so that a hundred of them cost five messages a second.
class OverviewFeed {
 public:
  static constexpr Millis delay{200};

  OverviewFeed(Ports ports, const RoomCode& code, const room::Room& workshop, Publisher& publisher);

  void addTable() { entries_.emplace_back(); }
  void take(const room::TableReport& report);

  // After any change to the workshop's own room.
  void followWorkshop();

  protocol::CommandSet permittedAtAnyTable() const;
  // At any table, since the workshop itself last changed.
  bool havePermissionsChanged() const { return permissionsChanged_; }

  protocol::Overview whole(bool forHost) const;
  void flush();

 private:
  // What the solver found at some point of a round.
  struct Measurement {
    int round = 0;
    int tilesMoved = 0;
    protocol::Bounds bounds;
  };

  struct Entry {
    std::optional<room::TableReport> report;
    std::optional<Measurement> measured;
    bool changed = false;
    bool changedInPublic = false;

    bool needsMeasuring() const;
    std::optional<protocol::Bounds> distance() const;
  };

  protocol::TableSummary summaryOf(const Entry& entry, bool forHost) const;
  void noteChange(Entry& entry);
  void flushSoon();
  void measureNext();
  void onMeasured(Entry& asked, Measurement measurement, const Board& board, const Route& route);

  Ports ports_;
  const RoomCode& code_;
  const room::Room& workshop_;
  Publisher& publisher_;
  std::deque<Entry> entries_;  // A search keeps hold of one while more are added.
  bool shown_ = false;
  bool locked_ = false;
  std::size_t lastMeasured_ = 0;
  std::unique_ptr<SolverJob> measuring_;  // One table at a time, in turn.
  bool permissionsChanged_ = false;
  bool flushPending_ = false;
  std::unique_ptr<Alarm> alarm_;
};

}  // namespace tileturn::engine
