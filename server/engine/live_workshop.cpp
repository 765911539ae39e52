#include "server/engine/live_workshop.hpp"

#include <algorithm>

#include "server/engine/gather.hpp"

namespace tileturn::engine {
namespace {

std::size_t placeOf(int tableNumber) {
  return static_cast<std::size_t>(tableNumber - 1);
}

std::optional<room::Transfer> transferIn(const protocol::Command& command) {
  const auto* move = std::get_if<protocol::MoveSeat>(&command.action);
  if (move == nullptr) return std::nullopt;
  return room::Transfer{placeOf(command.table.value()), move->player, placeOf(move->to), false, move->swap};
}

}  // namespace

LiveWorkshop::LiveWorkshop(Ports ports, RoomDirectory& directory, const LiveRoom& own, Publisher& publisher,
                           Task onReady)
    : ports_(ports),
      own_(own.room()),
      overview_(ports, own.code(), own_, publisher),
      tables_(
          ports, directory, own_.secrets.tables,
          [this](std::size_t table, const room::TableReport& report) { overview_.take(table, report); },
          std::move(onReady)),
      usher_(ports, tables_) {}

int LiveWorkshop::seatsFree() const {
  int seats = 0;
  for (const room::Room* table : tables_.rooms())
    seats += table != nullptr ? table->table.seating.seatsFree() : 0;
  return seats;
}

bool LiveWorkshop::isPuzzleInPlay(Instant now) const {
  const room::Tables tables = tables_.rooms();
  return std::any_of(tables.begin(), tables.end(), [&](const room::Room* table) {
    return table != nullptr && room::isStillPlaying(*table, own_, now);
  });
}

std::optional<Refusal> LiveWorkshop::objectionTo(const protocol::Command& command, const Refusal* own,
                                                 const room::Relay& relay) const {
  const auto objectionAt = [&](std::size_t table) {
    const LiveRoom* room = tables_.at(table);
    return room != nullptr ? room->objectionTo(command.action, relay) : WorkshopTables::unreachable(table);
  };
  if (const auto transfer = transferIn(command)) return usher_.objectionTo(*transfer);
  if (command.table) return objectionAt(placeOf(*command.table));
  if (own == nullptr) return std::nullopt;

  // A table may be in another phase than the workshop. Any other refusal holds for all.
  for (std::size_t table = 0; own->code == ErrorCode::wrongPhase && table < tables_.size(); ++table) {
    if (!objectionAt(table)) return std::nullopt;
  }
  return *own;
}

void LiveWorkshop::pass(const protocol::Command& command, const room::Relay& relay, Answered done) {
  const Answered answer =
      lifeline_.guard([this, done = std::move(done)](const Result<protocol::Reply, Refusal>& reply) {
        overview_.flush();
        done(reply);
      });
  if (auto transfer = transferIn(command)) {
    return usher_.move(std::move(*transfer), [answer](const std::optional<Refusal>& refusal) {
      refusal ? answer(*refusal) : answer(protocol::Reply{});
    });
  }
  if (command.table) return passToTable(placeOf(*command.table), command.action, relay, answer);
  passToAll(command.action, relay, answer);
  if (std::holds_alternative<protocol::Start>(command.action)) usher_.pairUp();
}

void LiveWorkshop::passToTable(std::size_t table, const protocol::Action& action, const room::Relay& relay,
                               Answered done) {
  if (LiveRoom* room = tables_.at(table)) return room->run({action, relay, std::move(done)});
  ports_.loop.bind(std::move(done))(WorkshopTables::unreachable(table));
}

void LiveWorkshop::passToAll(const protocol::Action& action, const room::Relay& relay, const Answered& done) {
  using Answer = Result<protocol::Reply, Refusal>;
  const auto ask = [&](std::size_t table, Answered answer) {
    passToTable(table, action, relay, std::move(answer));
  };
  gather<Answer>(tables_.size(), ask, [done](const std::vector<Answer>& answers) {
    std::vector<protocol::Unapplied> unapplied;
    for (std::size_t table = 0; table < answers.size(); ++table) {
      if (!answers[table]) unapplied.push_back({static_cast<int>(table) + 1, answers[table].error()});
    }
    done(protocol::Reply{.unapplied = std::move(unapplied)});
  });
}

}  // namespace tileturn::engine
