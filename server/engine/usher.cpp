#include "server/engine/usher.hpp"

namespace tileturn::engine {

Usher::Usher(Ports ports, const WorkshopTables& tables)
    : ports_(ports), tables_(tables), pairing_(ports.loop.makeAlarm([this] { pairUp(); })) {}

std::optional<RoomCode> Usher::tableOf(const room::TokenHash& token) const {
  const auto table = room::tableOf(tables_.rooms(), token);
  return table ? std::optional(tables_.at(*table)->code()) : std::nullopt;
}

Result<RoomCode, Refusal> Usher::seatNewcomer(const std::string& name, const room::TokenHash& token) {
  const auto chosen = room::tableForNewcomer(tables_.openRooms());
  if (!chosen) return chosen.error();
  LiveRoom& table = *tables_.at(*chosen);
  // Should the seat be lost, the newcomer's welcome is lost with it, and says so.
  table.seat(room::arrivalOfNewcomer(table.room(), name, token),
             [](const std::optional<Refusal>& /*lost*/) {});
  pairing_->set(ports_.loop.now() + pairingDelay);
  return table.code();
}

std::optional<Refusal> Usher::objectionTo(const room::Transfer& transfer) const {
  const auto arrival = arrivalFor(transfer);
  return arrival ? std::nullopt : std::optional(arrival.error());
}

void Usher::move(room::Transfer transfer, LiveRoom::Stored done) {
  moves_.emplace_back(std::move(transfer), std::move(done));
  if (moves_.size() == 1) beginMove();
}

void Usher::pairUp() {
  if (!moves_.empty()) return pairing_->set(ports_.loop.now() + pairingDelay);
  auto transfer = room::nextPairing(tables_.openRooms());
  if (!transfer) return;
  move(std::move(*transfer), [this](const std::optional<Refusal>& refusal) {
    if (!refusal) pairUp();
  });
}

Result<room::Arrival, Refusal> Usher::arrivalFor(const room::Transfer& transfer) const {
  for (const std::size_t table : {transfer.from, transfer.to}) {
    if (tables_.open(table) == nullptr) return WorkshopTables::unreachable(table);
  }
  return room::arrivalFrom(tables_.at(transfer.from)->room(), tables_.at(transfer.to)->room(), transfer);
}

// The new seat is stored before the old one is given up, so that no failure leaves a player without one.
void Usher::beginMove() {
  const room::Transfer& transfer = moves_.front().first;
  auto arrival = arrivalFor(transfer);
  if (!arrival) return endMove(arrival.error());
  const auto onSeated = [this, newId = arrival->player](const std::optional<Refusal>& lost) {
    lost ? endMove(lost) : leaveOldTable(newId);
  };
  tables_.at(transfer.to)->seat(std::move(*arrival), lifeline_.guard(onSeated));
}

void Usher::leaveOldTable(const protocol::MemberId& newId) {
  const room::Transfer& transfer = moves_.front().first;
  LiveRoom* from = tables_.open(transfer.from);
  LiveRoom* to = tables_.open(transfer.to);
  if (from == nullptr || to == nullptr)
    return endMove(WorkshopTables::unreachable(from == nullptr ? transfer.from : transfer.to));
  if (from->room().table.seating.find(transfer.player) != nullptr) {
    return from->unseat(transfer, to->code(),
                        lifeline_.guard([this](const std::optional<Refusal>& lost) { endMove(lost); }));
  }
  const auto onUndone = [this](const Result<protocol::Reply, Refusal>& /*removed*/) {
    endMove(Refusal{ErrorCode::stale, "That player left their seat before they could be moved."});
  };
  to->run({.action = protocol::Remove{newId}, .done = lifeline_.guard(onUndone)});
}

void Usher::endMove(const std::optional<Refusal>& refusal) {
  ports_.loop.bind(lifeline_.guard(std::move(moves_.front().second)))(refusal);
  moves_.pop_front();
  if (!moves_.empty()) beginMove();
}

}  // namespace tileturn::engine
