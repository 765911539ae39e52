#include "server/engine/requests/creation.hpp"

#include <spdlog/spdlog.h>

#include "server/engine/members/tokens.hpp"

namespace tileturn::engine {
namespace {

// On a full server, a third of the tries at a hundred tables meet a code that is taken.
constexpr int codesToTry = 24;

// Deals, or gives `done` the refusal.
template <typename Done, typename Dealt>
void deal(Ports ports, const Result<room::Setup, Refusal>& setup, bool withKey, const Asker& asker,
          const Done& done, Dealt onDealt) {
  if (!setup) return done(setup.error());
  auto onAnswer = [setup = *setup, done, onDealt](const Result<room::Answer, Refusal>& answer) {
    answer ? onDealt(setup, std::get<room::Puzzle>(*answer)) : done(answer.error());
  };
  ports.solver.submit({.question = room::DealQuestion{*setup, withKey},
                       .stop = asker.hungUp,
                       .done = ports.loop.bind(std::move(onAnswer)),
                       .asker = asker.name});
}

std::vector<std::string> newTableCodes(Entropy& entropy, const RoomCode& workshop, int count) {
  std::vector<std::string> codes;
  while (std::ssize(codes) < count) {
    const RoomCode code = newRoomCode(entropy, workshop.family());
    if (code != workshop && std::count(codes.begin(), codes.end(), code.text()) == 0)
      codes.push_back(code.text());
  }
  return codes;
}

// A room, or a workshop with that many tables, in one commit.
void found(Ports ports, const room::Setup& setup, const room::Puzzle& puzzle, int tables,
           const RoomMade& done, int triesLeft = codesToTry) {
  const room::Token host = newToken(ports.entropy);
  const RoomCode code = newRoomCode(ports.entropy);
  const protocol::CreatedRoom made{code.text(), host.text, newTableCodes(ports.entropy, code, tables)};

  const room::Record founding{ports.loop.now(), std::nullopt, room::foundRoom(host.hash, setup, puzzle)};
  std::vector<LogEntry> entries{{code, 0, founding}};
  if (tables > 0) entries.back().record.events.emplace_back(room::WorkshopFounded{made.code, made.tables});
  for (int number = 1; number <= tables; ++number) {
    entries.push_back({RoomCode::parse(made.tables[number - 1]).value(), 0, founding});
    entries.back().record.events.emplace_back(room::TablePlaced{made.code, tables, number});
  }

  ports.log.append(code, std::move(entries), ports.loop.bind([=](const std::optional<LogError>& error) {
    if (error && error->kind == LogError::Kind::positionTaken && triesLeft > 1)
      return found(ports, setup, puzzle, tables, done, triesLeft - 1);
    if (error) return done(databaseFailed(error->cause));
    ports.metrics.roomsCreated += 1 + tables;
    spdlog::info("room {0}: made, {1} {2}×{2}{3}", made.code, spell(setup.settings.rules),
                 setup.settings.size, tables > 0 ? fmt::format(", a workshop of {} tables", tables) : "");
    done(made);
  }));
}

}  // namespace

void makeRoom(Ports ports, const protocol::SettingsChange& settings, const RoomMade& done,
              const Asker& asker) {
  deal(ports, room::changeSetup({}, settings), false, asker, done,
       [=](const room::Setup& setup, const room::Puzzle& puzzle) { found(ports, setup, puzzle, 0, done); });
}

void makeWorkshop(Ports ports, const protocol::WorkshopRequest& request, const RoomMade& done,
                  const Asker& asker) {
  const auto chosen = room::changeSetup({}, request.settings);
  if (const auto refusal = chosen ? room::objectionInWorkshop(*chosen) : std::nullopt) return done(*refusal);
  deal(ports, chosen, true, asker, done,
       [=, tables = request.tables](const room::Setup& setup, const room::Puzzle& puzzle) {
         found(ports, setup, puzzle, tables, done);
       });
}

void makePuzzle(Ports ports, const protocol::SettingsChange& settings, const PuzzleMade& done,
                const Asker& asker) {
  deal(ports, room::changeSetup({}, settings), true, asker, done,
       [=](const room::Setup& setup, const room::Puzzle& puzzle) {
         done(room::answerKey(setup.puzzle, puzzle.start, puzzle.key.value()));
       });
}

void readMoveLog(EventLog& log, const RoomCode& code, MoveLogRead done) {
  log.readMoves(code, [code, done = std::move(done)](Result<StoredGroup, LogError> stored) {
    if (!stored) return done(refusalFor(stored.error()));
    if (stored->rooms.empty()) return done(noSuchRoom());
    auto& history = stored->rooms.front().history;
    if (!history) return done(databaseFailed(history.error()));
    done(protocol::RoomLog{code.text(), std::move(history->room.game.names), std::move(history->rounds)});
  });
}

}  // namespace tileturn::engine
