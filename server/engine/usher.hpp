#pragma once

#include <list>

#include "server/engine/workshop_tables.hpp"

namespace tileturn::engine {

// Seats a workshop's people, and moves them between its tables.
class Usher {
 public:
  // Someone alone at a new table is not moved while others are still arriving.
  static constexpr Millis pairingDelay{5000};

  Usher(Ports ports, const WorkshopTables& tables);

  std::optional<RoomCode> tableOf(const room::TokenHash& token) const;

  // Names the first table that is not loaded, if there is one.
  std::optional<Refusal> tableOutOfReach() const;
  Result<RoomCode, Refusal> seatNewcomer(const std::string& name, const room::TokenHash& token);

  std::optional<Refusal> objectionTo(const room::Transfer& transfer) const;
  void move(room::Transfer transfer, LiveRoom::Stored done);
  void pairUp();

 private:
  std::optional<Refusal> objectionToTables(const room::Transfer& transfer) const;

  // The steps of the first move in the queue. Each is stored before the next, so that no failure loses a
  // player.
  void beginMove();
  void enterNewTable();
  void leaveOldTable(const protocol::MemberId& newId, const std::optional<room::Traveller>& swapped);
  void step(std::size_t table, room::Reseating change, Task next);
  void endMove(const std::optional<Refusal>& refusal);

  Ports ports_;
  const WorkshopTables& tables_;
  // One at a time, so that two moves of one player cannot cross.
  std::list<std::pair<room::Transfer, LiveRoom::Stored>> moves_;
  std::unique_ptr<Alarm> pairing_;
  Lifeline lifeline_;
};

}  // namespace tileturn::engine
