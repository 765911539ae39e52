#include "server/engine/usher.hpp"

namespace tileturn::engine {

Usher::Usher(Ports ports, const WorkshopTables& tables)
    : ports_(ports), tables_(tables), pairing_(ports.loop.makeAlarm([this] { pairUp(); })) {}

std::optional<RoomCode> Usher::tableOf(const room::TokenHash& token) const {
  const auto table = room::tableOf(tables_.rooms(), token);
  return table ? std::optional(tables_.at(*table)->code()) : std::nullopt;
}

std::optional<Refusal> Usher::tableOutOfReach() const {
  for (std::size_t table = 0; table < tables_.size(); ++table) {
    if (tables_.open(table) == nullptr) return WorkshopTables::unreachable(table);
  }
  return std::nullopt;
}

Result<RoomCode, Refusal> Usher::seatNewcomer(const std::string& name, const room::TokenHash& token) {
  const auto chosen = room::tableForNewcomer(tables_.openRooms());
  if (!chosen) return tableOutOfReach().value_or(chosen.error());
  LiveRoom& table = *tables_.at(*chosen);
  // Should the seat be lost, the newcomer's welcome is lost with it, and says so.
  table.reseat(room::seatAt(table.room(), {.name = name, .tokens = {token}, .byInvitation = true}),
               [](const std::optional<Refusal>& /*lost*/) {});
  pairing_->set(ports_.loop.now() + pairingDelay);
  return table.code();
}

std::optional<Refusal> Usher::objectionTo(const room::Transfer& transfer) const {
  if (auto refusal = objectionToTables(transfer)) return refusal;
  return room::objectionToTransfer(tables_.at(transfer.from)->room(), tables_.at(transfer.to)->room(),
                                   transfer);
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

std::optional<Refusal> Usher::objectionToTables(const room::Transfer& transfer) const {
  for (const std::size_t table : {transfer.from, transfer.to}) {
    if (tables_.open(table) == nullptr) return WorkshopTables::unreachable(table);
  }
  return std::nullopt;
}

// Whoever comes the other way gives up their seat before they have the new one, so that table must know them
// first.
void Usher::beginMove() {
  const room::Transfer& transfer = moves_.front().first;
  if (!transfer.swap || objectionTo(transfer)) return enterNewTable();
  const auto swapped = room::travellerFrom(tables_.at(transfer.to)->room(), *transfer.swap, false);
  if (!swapped.device) return enterNewTable();
  step(transfer.from, room::introduce(tables_.at(transfer.from)->room(), swapped),
       [this] { enterNewTable(); });
}

void Usher::enterNewTable() {
  const room::Transfer& transfer = moves_.front().first;
  if (const auto refusal = objectionTo(transfer)) return endMove(refusal);
  const LiveRoom& from = *tables_.at(transfer.from);
  const room::Room& to = tables_.at(transfer.to)->room();
  std::optional<room::Traveller> swapped;
  std::optional<room::SeatFreed> leaver;
  if (transfer.swap) {
    swapped = room::travellerFrom(to, *transfer.swap, false);
    leaver = {*transfer.swap, true, from.code().text()};
  }
  const auto change =
      room::seatAt(to, room::travellerFrom(from.room(), transfer.player, transfer.byInvitation), leaver);
  step(transfer.to, change,
       [this, newId = change.comer.value().by, swapped] { leaveOldTable(newId, swapped); });
}

void Usher::leaveOldTable(const protocol::MemberId& newId, const std::optional<room::Traveller>& swapped) {
  const room::Transfer& transfer = moves_.front().first;
  if (const auto refusal = objectionToTables(transfer)) return endMove(refusal);
  const room::Room& from = tables_.at(transfer.from)->room();
  LiveRoom& to = *tables_.at(transfer.to);
  std::optional<room::SeatFreed> leaver;
  if (from.table.seating.find(transfer.player) != nullptr)
    leaver = {transfer.player, !transfer.byInvitation, to.code().text()};

  step(transfer.from, swapped ? room::seatAt(from, *swapped, leaver) : room::Reseating{leaver},
       [this, leaver, newId] {
         LiveRoom* newTable = tables_.at(moves_.front().first.to);
         if (leaver || newTable == nullptr) return endMove(std::nullopt);
         const auto onUndone = [this](const Result<protocol::Reply, Refusal>& /*removed*/) {
           endMove(Refusal{ErrorCode::stale, "That player left their seat before they could be moved."});
         };
         newTable->run({.action = protocol::Remove{newId}, .done = lifeline_.guard(onUndone)});
       });
}

void Usher::step(std::size_t table, room::Reseating change, Task next) {
  const auto onStored = [this, next = std::move(next)](const std::optional<Refusal>& lost) {
    lost ? endMove(lost) : next();
  };
  tables_.at(table)->reseat(std::move(change), lifeline_.guard(onStored));
}

void Usher::endMove(const std::optional<Refusal>& refusal) {
  ports_.loop.bind(lifeline_.guard(std::move(moves_.front().second)))(refusal);
  moves_.pop_front();
  if (!moves_.empty()) beginMove();
}

}  // namespace tileturn::engine
