#include "server/engine/requests/creation.hpp"

#include <spdlog/spdlog.h>

#include "server/engine/members/tokens.hpp"
#include "server/room/review/people.hpp"
#include "server/room/workshop/new_tables.hpp"

namespace tileturn::engine {
namespace {

// On a full server, a third of the tries at a hundred tables meet a code that is taken.
constexpr int codesToTry = 24;

// Deals, or gives `done` the refusal.
template <typename Done, typename Dealt>
void deal(Ports ports, const Result<room::Preparation, Refusal>& asked, bool withKey, const Asker& asker,
          const Done& done, const Dealt& onDealt) {
  if (!asked) return done(asked.error());
  auto onAnswer = [asked = *asked, done, onDealt](const Result<room::Answer, Refusal>& answer) {
    answer ? onDealt(asked, std::get<room::Puzzle>(*answer)) : done(answer.error());
  };
  ports.solver.submit({.question = room::DealQuestion{asked->first, withKey},
                       .stop = asker.hungUp,
                       .done = ports.loop.bind(std::move(onAnswer)),
                       .asker = asker.name});
}

// A room, or a workshop with that many tables, in one commit.
void found(Ports ports, const room::Preparation& asked, const room::Puzzle& puzzle, int tables,
           const RoomMade& done, int triesLeft = codesToTry) {
  const room::Token host = newToken(ports.entropy);
  const RoomCode code = newRoomCode(ports.entropy);
  const protocol::CreatedRoom made{code.text(), host.text, newTableCodes(ports.entropy, code, tables)};

  const Instant now = ports.loop.now();
  room::Record founding{now, std::nullopt, room::foundRoom(host.hash, asked, puzzle)};
  if (tables > 0) founding.events.emplace_back(room::WorkshopFounded{made.code, made.tables});
  room::Room first;
  protocol::Events told;
  room::apply(first, founding, told);
  std::vector<LogEntry> entries{{code, 0, founding}};
  for (int number = 1; number <= tables; ++number) {
    entries.push_back({RoomCode::parse(made.tables[number - 1]).value(),
                       0,
                       {now, std::nullopt, room::foundTable(first, number, now)}});
  }

  ports.log.append(code, std::move(entries), ports.loop.bind([=](const std::optional<LogError>& error) {
    if (error && error->kind == LogError::Kind::positionTaken && triesLeft > 1)
      return found(ports, asked, puzzle, tables, done, triesLeft - 1);
    if (error) return done(databaseFailed(error->cause));
    ports.metrics.roomsCreated += 1 + tables;
    spdlog::info("room {0}: made, {1} {2}×{2}{3}", made.code, spell(asked.first.settings.rules),
                 asked.first.settings.size,
                 tables > 0 ? fmt::format(", a workshop of {} tables", tables) : "");
    done(made);
  }));
}

template <typename Value>
void readHistory(EventLog& log, const RoomCode& code, std::function<void(Result<Value, Refusal>)> done,
                 const auto& digest) {
  log.readMoves(code, [done = std::move(done), digest](Result<StoredGroup, LogError> stored) {
    if (!stored) return done(refusalFor(stored.error()));
    if (stored->rooms.empty()) return done(noSuchRoom());
    auto& history = stored->rooms.front().history;
    history ? done(digest(*history)) : done(databaseFailed(history.error()));
  });
}

}  // namespace

void makeRoom(Ports ports, const protocol::SettingsChange& settings, const RoomMade& done,
              const Asker& asker) {
  deal(ports, room::prepare({}, settings, {}), false, asker, done,
       [=](const room::Preparation& asked, const room::Puzzle& puzzle) {
         found(ports, asked, puzzle, 0, done);
       });
}

void makeWorkshop(Ports ports, const protocol::WorkshopRequest& request, const RoomMade& done,
                  const Asker& asker) {
  deal(ports, room::prepare({}, request.settings, {.isWorkshop = true}), true, asker, done,
       [=, tables = request.tables](const room::Preparation& asked, const room::Puzzle& puzzle) {
         found(ports, asked, puzzle, tables, done);
       });
}

void makePuzzle(Ports ports, const protocol::SettingsChange& settings, const PuzzleMade& done,
                const Asker& asker) {
  deal(ports, room::prepare({}, settings, {}), true, asker, done,
       [=](const room::Preparation& asked, const room::Puzzle& puzzle) {
         done(room::answerKey(asked.first.puzzle, puzzle.start, puzzle.key.value()));
       });
}

void readMoveLog(EventLog& log, const RoomCode& code, MoveLogRead done) {
  readHistory<protocol::RoomLog>(log, code, std::move(done), [code](room::History& history) {
    return protocol::RoomLog{code.text(), history.room.game.names(), std::move(history.rounds)};
  });
}

void readPeople(EventLog& log, const RoomCode& code, PeopleRead done) {
  readHistory<protocol::PeopleResults>(log, code, std::move(done), [code](const room::History& history) {
    return room::resultsByPerson({{.code = code.text(), .room = &history.room}}, history.lastChange);
  });
}

}  // namespace tileturn::engine
