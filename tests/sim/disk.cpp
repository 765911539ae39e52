#include "tests/sim/disk.hpp"

namespace tileturn::sim {

using Kind = engine::LogError::Kind;

std::optional<engine::LogError> Disk::commit(const Entries& entries) {
  inDoubt.reset();
  if (isErased) return engine::LogError{"the room has been deleted", Kind::roomDeleted};
  std::map<std::string, std::int64_t> added;
  for (const auto& [room, position, record] : entries) {
    const std::int64_t next = rooms[room.text()].size() + added[room.text()]++;
    if (position < next) return engine::LogError{"that place is taken", Kind::positionTaken};
    require(position == next, "the log has no hole");
  }
  if (group.empty()) group = entries.front().room.text();
  for (const auto& [room, position, record] : entries) {
    rooms[room.text()].store(record);
    uptime = std::max(uptime, record.at);
  }
  if (rooms.size() > 1) {
    checkSeats();
    checkRounds();
  }
  return std::nullopt;
}

engine::StoredGroup Disk::read(const engine::RoomCode& code) const {
  if (isErased || (!rooms.contains(code.text()) && !code.isForWatching())) return {code};
  engine::StoredGroup stored{engine::RoomCode::parse(group).value()};
  if (stored.code != code) return stored;
  for (const auto& [name, ledger] : rooms)
    stored.rooms.push_back({engine::RoomCode::parse(name).value(), ledger.read()});
  return stored;
}

void Disk::checkSeats() const {
  std::set<room::TokenHash> seated;
  std::map<room::TokenHash, int> tablesNotLeft;
  std::set<std::string> labels;
  for (const auto& [code, ledger] : rooms) {
    const auto& [table, secrets] = ledger.room();
    for (const room::Seat& seat : table.seating.seats())
      require(labels.insert(table.nameOf(seat.player)).second, "no two in a class are shown by one name");
    for (const auto& [token, member] : secrets.members) {
      require(table.seating.find(member) == nullptr || seated.insert(token).second,
              "nobody sits at two tables");
      tablesNotLeft[token] += secrets.movedTo.contains(member) ? 0 : 1;
    }
  }
  for (const auto& [token, tables] : tablesNotLeft)
    require(tables > 0, "whoever is moved has a seat to go to");
}

void Disk::checkRounds() const {
  const Ledger& workshop = rooms.at(group);
  const room::Round& ours = workshop.room().game.round;
  for (const auto& [code, ledger] : rooms) {
    if (code == group) continue;
    const room::Game& game = ledger.room().game;
    require(game.workshop->tables + 1 == std::ssize(rooms) &&
                game.workshop->tables == workshop.room().game.workshop->tables,
            "tables are added together with word of them");
    require(game.settings.seats == workshop.room().game.settings.seats, "all tables are of one size");
    require(ours.outcome != room::Outcome::timeUp || game.round.phase != room::Phase::paused ||
                game.round.haltedAt >= ours.haltedAt,
            "a paused table ends with its class");
    require(game.workshopRound == ours.number, "all tables are dealt a puzzle, or none");
    require(
        game.round.ownPuzzle || game.round.phase != room::Phase::lobby || ours.phase == room::Phase::lobby,
        "all tables start, or none");
    require(ours.outcome != room::Outcome::stopped || !game.round.isRunning() ||
                ledger.openedAt >= workshop.endedAt,
            "all tables stop, or none");
  }
}

}  // namespace tileturn::sim
