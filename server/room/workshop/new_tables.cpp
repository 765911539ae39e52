#include "server/room/workshop/new_tables.hpp"

#include "server/room/rules.hpp"

namespace tileturn::room {

Decision decideToAddTables(const Request& request, int count) {
  const int tables = request.room.game.workshop.value().tables + count;
  if (tables > protocol::limits::tables) {
    return refuse(ErrorCode::overLimit, "refusal.workshop.tooManyTables",
                  {{"tables", tables}, {"limit", protocol::limits::tables}});
  }
  Question question = TableCodesQuestion{count};
  const auto* codes = answerTo<Codes>(question, request);
  if (codes == nullptr) return question;
  return replyWith({.rooms = *codes}, {TablesAdded{*codes}});
}

Events foundTable(const Room& workshop, int number, Instant now) {
  const auto& [game, secrets] = workshop;
  const Round& round = game.round;
  Events events{
      RoomCreated{secrets.hostTokenHash},
      PuzzleDealt{{game.settings, secrets.puzzleChoice}, secrets.puzzle, false, round.number, game.series},
      TablePlaced{game.workshop.value().code, game.workshop->tables, number}};
  if (game.photo) events.emplace_back(PhotoPut{*game.photo});
  if (game.locked) events.emplace_back(LockSet{});
  if (round.phase == Phase::lobby) return events;

  events.insert(events.end(), {ClockShared{round.clock.limit()}, RoundStarted{},
                               ClockSet{round.clock.elapsed(now), round.phase == Phase::playing}});
  if (round.phase == Phase::paused) events.emplace_back(RoundPaused{});
  if (round.outcome) events.emplace_back(RoundEnded{*round.outcome});
  if (!round.revealed) return events;
  const Puzzle& puzzle = secrets.puzzle;
  events.emplace_back(
      WalkOpened{WalkRoute::key, answerKey(secrets.puzzleChoice, puzzle.start, puzzle.key.value())});
  events.push_back(round.walk ? Event(WalkStepped{round.walk->step, round.walk->playing}) : WalkClosed{});
  return events;
}

void addMissingTables(Draft& draft, const Room& workshop, Instant now) {
  const protocol::WorkshopPlace& place = workshop.game.workshop.value();
  const int known = static_cast<int>(draft.tables().size());
  if (known == place.tables) return;
  for (int number = 1; number <= place.tables; ++number) {
    if (number > known) {
      draft.addTable(workshop.secrets.tables.at(number - 1));
      draft.add(number, foundTable(workshop, number, now));
    } else if (draft.tables()[number - 1].room != nullptr) {
      draft.add(number, {TablePlaced{place.code, place.tables, number}});
    }
  }
}

}  // namespace tileturn::room
