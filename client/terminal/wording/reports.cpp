#include "client/terminal/wording/reports.hpp"

#include "client/core/address.hpp"

namespace tileturn::client {

using namespace protocol;

namespace {

std::string linkTo(std::optional<int> number, const Mirror& room, const Invitation& invitation) {
  const WatchedTable* table = room.workshop().find(number);
  return invitation.to(table != nullptr && table->care ? table->care->code : room.code()).link;
}

Report statusReport(const Mirror& room, Instant now) {
  const State& state = room.state();
  Sentences sentences{titleSentence(state.settings),
                      playersSentence(room),
                      say(room.isWorkshop() ? "terminal.status.workshop" : "terminal.status.round",
                          {{"round", state.round},
                           {"rules", describe(state.settings)},
                           {"moves", state.moves},
                           {"hints", state.hints},
                           {"home", state.home},
                           {"clock", clockFace(room, now)}}),
                      seriesSentence(state),
                      headline(room, now),
                      raceSentence(room),
                      fullSentence(room),
                      votesSentence(state),
                      placeSentence(room),
                      callsSentence(room.workshop()),
                      state.help ? say("terminal.status.calling") : "",
                      state.locked ? say("host.locked") : "",
                      keptSentence(room)};
  std::erase(sentences, "");
  return {sentences};
}

Reported tablesReport(const Mirror& room, Instant now) {
  if (auto objection = objectionToTable(1, room)) return *objection;
  Report report;
  for (const auto& [number, table] : room.workshop().tables())
    report.sentences.push_back(describe(table, room, now));
  if (std::string race = raceSentence(room); !race.empty()) report.sentences.push_back(std::move(race));
  return report;
}

Reported tableReport(int number, const Mirror& room, const Invitation& invitation, Instant now) {
  const WatchedTable* table = room.workshop().find(number);
  if (table == nullptr) return say("typed.tablesOnTheirWay");
  return Report{.sentences = {describe(*table, room, now)},
                .board = table->progress ? table->progress->board : std::nullopt,
                .link = table->care ? linkTo(number, room, invitation) : ""};
}

Reported hostLinkReport(const Session& session, const std::string& link) {
  if (!session.hostToken()) return say("typed.noHostLink");
  const auto seat = session.mirror()->isSeated() ? std::optional(session.token()) : std::nullopt;
  return Report{.sentences = {say(seat ? "terminal.secret.seatedHostLink" : "terminal.secret.hostLink")},
                .link = link + LinkSecret{session.hostToken(), seat}.fragment()};
}

Report keyReport(const AnswerKey& key) {
  // A long key reads better as bare numbers.
  constexpr std::size_t mostWithDirections = 8;
  std::vector<std::string> moves;
  for (const Move move : movesAlong(key.start, key.tiles))
    moves.push_back(key.tiles.size() > mostWithDirections ? std::to_string(move.tile) : describe(move));
  return {{say("terminal.secret.key", {{"length", lengthInWords(key.tiles, key.shortest)}}),
           say("terminal.secret.keyMoves", {{"eachMove", moves}})},
          key.start};
}

}  // namespace

Reported reportOn(const Request& request, const Session& session, const Invitation& invitation,
                  const SoloTimes& times) {
  const std::optional<Mirror>& room = session.mirror();
  if (!room) return say("typed.notJoined");
  if (auto objection = objectionToTable(request.table, *room)) return *objection;
  const Topic topic = std::get<Topic>(request.what);
  if (request.table && topic != Topic::help && topic != Topic::hostLink)
    return tableReport(*request.table, *room, invitation, session.now());
  switch (topic) {
    case Topic::board:
      if (const auto board = boardOnShow(room->state())) return Report{.board = board};
      return Report{{say("answer.hidden")}};
    case Topic::status: return statusReport(*room, session.now());
    case Topic::invite: return Report{withRemedy(describe(invitation.to(room->code())), invitation)};
    case Topic::hostLink: return hostLinkReport(session, linkTo(request.table, *room, invitation));
    case Topic::tables: return tablesReport(*room, session.now());
    case Topic::plans:
      return Report{room->state().suggestions.empty() ? Sentences{say("answer.noPlans")}
                                                      : planSentences(*room)};
    case Topic::target:
      return Report{.sentences = {say("terminal.status.target")},
                    .board = Board(room->state().settings.size),
                    .boardLabel = say("terminal.status.targetLabel")};
    case Topic::rounds: return roundsReport(room->state());
    case Topic::share: return shareReport(room->state());
    case Topic::times: return timesReport(times.all());
    case Topic::help: break;
  }
  return Report{.help = helpFor(*room)};
}

std::optional<Report> secretIn(const Answered& answer, const Mirror& room, const Invitation& invitation) {
  const Reply& reply = answer.reply;
  if (reply.key) return keyReport(*reply.key);
  if (reply.preview) return Report{{say("terminal.secret.start")}, reply.preview};
  if (reply.code)
    return Report{.sentences = withRemedy(say("terminal.secret.watchLink"), invitation),
                  .link = invitation.to(*reply.code).link};
  if (!reply.token) return std::nullopt;
  const WatchedTable* table = room.workshop().find(answer.table);
  const std::vector<Player>& players = table != nullptr ? table->players : room.state().players;
  const auto seat = std::ranges::find(players, answer.seat.value_or(""), &Player::id);
  return Report{
      .sentences = {seat == players.end() ? say("terminal.secret.unnamedSeatLink")
                                          : say("terminal.secret.seatLink", {{"name", seat->shownName()}})},
      .link = linkTo(answer.table, room, invitation) + LinkSecret{.seatToken = reply.token}.fragment()};
}

Sentences outcomeOf(const Answered& answer, const Mirror& room) {
  if (answer.reply.text) return {say(*answer.reply.text)};
  if (answer.reply.rooms) return {say("terminal.workshop.added", {{"count", answer.reply.rooms->size()}})};
  if (answer.table) return {say("terminal.workshop.doneAtOne", {{"table", *answer.table}})};
  std::map<std::string, std::vector<int>> tablesByReason;
  for (const Unapplied& one : answer.reply.unapplied.value_or(std::vector<Unapplied>{}))
    tablesByReason[say(one.refusal.message)].push_back(one.table);
  Sentences sentences;
  for (const auto& [reason, tables] : tablesByReason)
    sentences.push_back(say("terminal.workshop.notApplied",
                            {{"count", tables.size()}, {"tables", tables}, {"reason", reason}}));
  // The step of a walk-through is confirmation enough.
  if (sentences.empty() && !room.isSteering()) sentences.push_back(say("terminal.workshop.doneAtAll"));
  return sentences;
}

}  // namespace tileturn::client
