#include <limits>

#include "server/room/round/results.hpp"
#include "server/room/rules.hpp"

// What the next round is, and the settings that go with it.
namespace tileturn::room {
namespace {

using protocol::SeriesPlace;

// The seat after the last mover opens. A round that never started has no last mover, and if the last mover
// has left, the turn has already gone on.
const MemberId& openerOfNextRound(const Game& game) {
  const MemberId& mover = game.seating.mover()->player;
  return game.round.isRunning() || game.round.lastMover == mover ? game.seating.nextMover() : mover;
}

Accepted nextRound(const Game& game, PuzzleDealt dealt, const std::vector<Setup>& series = {}) {
  dealt.setup = worthKeeping(std::move(dealt.setup));
  Events events;
  if (game.round.isRunning()) events.emplace_back(RoundEnded{Outcome::stopped});
  events.emplace_back(dealt);
  if (!series.empty()) events.emplace_back(SeriesPrepared{series});
  if (game.seating.mover() != nullptr)
    events.emplace_back(TurnGiven{openerOfNextRound(game), TurnReason::round});
  if (dealt.setup.settings.startOn == protocol::StartOn::firstMove) events.emplace_back(RoundStarted{});
  return {std::move(events)};
}

std::optional<Refusal> objectionToStandIn(const protocol::Settings& present, const protocol::Settings& wanted,
                                          const protocol::SettingsChange& change) {
  // A longer grace would take away the very right to stand in.
  if (wanted.grace != present.grace) return refuse(ErrorCode::notAllowed, "refusal.onlyHost.grace");
  if (wanted.privateLogs != present.privateLogs)
    return refuse(ErrorCode::notAllowed, "refusal.onlyHost.privateLogs");
  if (change.series || !haveSameLasting(present, wanted))
    return refuse(ErrorCode::notAllowed, "refusal.onlyHost.adjust");
  return std::nullopt;
}

Result<Preparation, Refusal> roundAskedFor(const Request& request, const protocol::NewPuzzle& newPuzzle) {
  const Game& game = request.room.game;
  const auto& seats = newPuzzle.settings.seats;
  if (game.tableNumber() && (newPuzzle.settings.series || (seats && seats != game.settings.seats)))
    return refuse(ErrorCode::badSettings, "refusal.workshop.wholeClass");
  Setup kept{game.settings, request.room.secrets.puzzleChoice};
  if (newPuzzle.fresh && !isDrawn(kept)) kept.puzzle = protocol::NamedPuzzle::shuffle;
  auto asked = prepare(kept, newPuzzle.settings, {game.workshop.has_value(), game.photo.has_value()});
  if (!asked || request.actor.isHost) return asked;
  const auto refusal = objectionToStandIn(game.settings, asked->first.settings, newPuzzle.settings);
  return refusal ? *refusal : asked;
}

// A round of the host's own choosing interrupts a series, and ends only one that has no more to deal.
std::optional<SeriesPlace> placeAfter(const Game& game, const protocol::NewPuzzle& newPuzzle,
                                      const Preparation& asked, bool replaces) {
  if (newPuzzle.settings.series) return asked.place();
  return game.hasRoundsPrepared() || replaces || game.tableNumber() ? game.series : std::nullopt;
}

}  // namespace

Events foundRoom(const TokenHash& hostTokenHash, const Preparation& asked, const Puzzle& puzzle) {
  Events events =
      nextRound(Game(), {.setup = asked.first, .puzzle = puzzle, .series = asked.place()}, asked.series)
          .events;
  events.insert(events.begin(), RoomCreated{hostTokenHash});
  return events;
}

Decision decide(const Request& request, const protocol::NewPuzzle& newPuzzle) {
  const auto& [game, secrets] = request.room;
  const bool replaces = newPuzzle.replace && game.round.phase == Phase::lobby;
  if (const WorkshopRound* ours = workshopRoundForAll(request))
    return nextRound(game, {ours->setup, ours->puzzle, replaces, ours->round, ours->series});
  if (newPuzzle.again)
    return nextRound(game,
                     {{game.settings, secrets.puzzleChoice}, secrets.puzzle, replaces, {}, game.series});

  const bool goesOn = newPuzzle.hasNoFields() && game.hasRoundsPrepared() && !game.tableNumber();
  const auto asked =
      goesOn ? Preparation{secrets.prepared.at(game.series->step)} : roundAskedFor(request, newPuzzle);
  if (!asked) return asked.error();
  const Setup& setup = asked->first;
  if (std::ssize(game.seating.seats()) > setup.settings.seats) {
    return refuse(ErrorCode::badSettings, "refusal.settings.seats",
                  {{"seats", setup.settings.seats}, {"seated", game.seating.seats().size()}});
  }

  Question question =
      DealQuestion{setup, game.isWorkshop(), {request.avoided.begin(), request.avoided.end()}};
  const auto* puzzle = answerTo<Puzzle>(question, request);
  if (puzzle == nullptr) return question;
  const auto place = goesOn ? SeriesPlace{game.series->step + 1, game.series->of}
                            : placeAfter(game, newPuzzle, *asked, replaces);
  return nextRound(game, {setup, *puzzle, replaces, {}, place}, asked->series);
}

Decision decide(const Request& request, const protocol::Adjust& adjust) {
  const Game& game = request.room.game;
  const protocol::Settings& settings = game.settings;
  if (adjust.photo && game.tableNumber() && workshopRoundForAll(request) == nullptr)
    return refuse(ErrorCode::badSettings, "refusal.photo.wholeClass");
  const auto picture = adjust.picture ? *adjust.picture : settings.picture;
  if (picture == protocol::Picture::own && !game.photo && !adjust.photo)
    return refuse(ErrorCode::badSettings, "refusal.photo.none");
  Accepted accepted = accept(SettingsAdjusted{adjust.signals.value_or(settings.signals),
                                              adjust.votes.value_or(settings.votes),
                                              adjust.title ? *adjust.title : settings.title, picture});
  if (!adjust.photo || adjust.photo->digest == game.photo) return accepted;
  const bool isWorkshops = workshopRoundForAll(request) != nullptr;
  if (!isWorkshops && game.photosStored >= protocol::limits::photosOfRoom)
    return refuse(ErrorCode::overLimit, "refusal.photo.tooMany", {{"limit", protocol::limits::photosOfRoom}});
  accepted.events.emplace_back(PhotoPut{adjust.photo->digest, isWorkshops ? "" : adjust.photo->base64});
  return accepted;
}

void Applier::operator()(const PuzzleDealt& event) {
  if (game_.workshop) {
    game_.workshop->shown = false;
    if (auto summary = summarizeRound(game_, at_)) game_.earlierRounds.push_back(std::move(*summary));
  }
  addRound(round_, game_.pastRounds, game_.pastTotals);
  const bool ownPuzzle = game_.tableNumber() && !event.workshopRound;
  game_.workshopRound = event.workshopRound.value_or(game_.workshopRound);
  if (round_.outcome) game_.lastRoundPlayed = round_.number;
  game_.earlierMoves += round_.tilesMoved();
  game_.version += round_.number > 0 ? 1 : 0;
  // A table that is added late counts its rounds as the class does.
  const int number = round_.number == 0 ? game_.workshopRound : round_.number + (event.replaces ? 0 : 1);

  const int played =
      game_.series ? game_.series->step - (event.replaces ? 1 : 0) : std::numeric_limits<int>::max();
  if (event.series == game_.series)
    carryLasting(secrets_.prepared, played, game_.settings, event.setup.settings);
  if (secrets_.prepared.empty() || (number == 1 && !event.series)) secrets_.prepared = {event.setup};
  game_.series = event.series;
  game_.settings = event.setup.settings;
  round_ = {.number = number, .ownPuzzle = ownPuzzle, .clock = RoundClock(game_.settings.timeLimit)};
  if (!ownPuzzle) game_.solvedWorkshopPuzzle.reset();
  secrets_.puzzleChoice = event.setup.puzzle;
  secrets_.puzzle = event.puzzle;
  secrets_.hintRoute = event.puzzle.key;
  secrets_.hintRun.clear();
  tell(protocol::NewPuzzleEvent{round_.number});
}

void Applier::operator()(const SeriesPrepared& event) {
  secrets_.prepared = event.rounds;
}

void Applier::operator()(const SettingsAdjusted& event) {
  const protocol::Settings before = game_.settings;
  game_.settings.signals = event.signals;
  game_.settings.votes = event.votes;
  game_.settings.title = event.title;
  game_.settings.picture = event.picture;
  carryLasting(secrets_.prepared, 0, before, game_.settings);
}

void Applier::operator()(const PhotoPut& event) {
  game_.photo = event.digest;
  game_.photosStored += event.base64.empty() ? 0 : 1;
  secrets_.photo = event.base64;
}

}  // namespace tileturn::room
