#include "client/terminal/reports.hpp"

#include <fmt/format.h>
#include <map>

#include "client/core/address.hpp"
#include "client/terminal/planner.hpp"
#include "client/terminal/seat_finder.hpp"
#include "client/terminal/table_words.hpp"
#include "client/terminal/walk_words.hpp"
#include "common/base/text.hpp"

namespace tileturn::client {

using namespace protocol;

namespace {

using Reported = Result<Report, std::string>;

Invitation invitationTo(std::optional<int> table, const Mirror& room, const Invitation& invitation) {
  for (const auto& [number, one] : room.workshop().tables()) {
    if (number == table && one.care) return invitation.to(one.care->code);
  }
  return invitation.to(room.code());
}

Report boardReport(const State& state) {
  if (const auto board = boardOnShow(state)) return {.board = board};
  return {{"The board is hidden until the round starts."}};
}

Report statusReport(const Mirror& room, Instant now) {
  const State& state = room.state();
  const std::string counts = room.isWorkshop()
                                 ? describe(state.settings)
                                 : fmt::format("{}, {}, {} home", countOf(state.moves, "move"),
                                               countOf(state.hints, "hint"), countOf(state.home, "tile"));
  Report report{{playersSentence(room),
                 fmt::format("Round {}: {}. Clock: {}.", state.round, counts, clockFace(room, now)),
                 headline(room, now)}};
  for (const auto& sentence : {placeSentence(room), callsSentence(room.workshop())}) {
    if (sentence) report.sentences.push_back(*sentence);
  }
  if (state.help) report.sentences.emplace_back("Your table has asked for help.");
  if (state.locked) report.sentences.emplace_back("The room is locked.");
  if (room.isHost()) report.sentences.push_back(keptSentence(room));
  return report;
}

Reported tablesReport(const Mirror& room, Instant now) {
  if (auto objection = objectionToTable(1, room)) return *objection;
  Report report;
  for (const auto& [number, table] : room.workshop().tables())
    report.sentences.push_back(describe(table, room, now));
  return report;
}

Reported tableReport(int number, const Mirror& room, const Invitation& invitation, Instant now) {
  const auto found = room.workshop().tables().find(number);
  if (found == room.workshop().tables().end()) return std::string("The tables are still on their way.");
  const WatchedTable& table = found->second;
  return Report{.sentences = {describe(table, room, now)},
                .board = table.progress ? table.progress->board : std::nullopt,
                .link = table.care ? invitation.to(table.care->code).link : ""};
}

Reported hostLinkReport(const Session& session, const Invitation& invitation) {
  if (!session.hostToken()) return std::string("Only the host has the host link.");
  const auto seat = session.mirror()->isSeated() ? std::optional(session.token()) : std::nullopt;
  return Report{.sentences = {fmt::format("The host link. Keep it private: whoever opens it is the host{}.",
                                          seat ? ", in your seat" : "")},
                .link = invitation.link + LinkSecret{session.hostToken(), seat}.fragment()};
}

Report keyReport(const AnswerKey& key) {
  // A long key reads better as bare numbers.
  constexpr std::size_t mostWithDirections = 8;
  std::vector<std::string> moves;
  for (const Move move : movesAlong(key.start, key.tiles)) {
    moves.push_back(key.tiles.size() > mostWithDirections ? std::to_string(move.tile) : describe(move));
  }
  return {{fmt::format("The key, for your eyes only: {}.", lengthInWords(key.tiles, key.shortest)),
           fmt::format("Slide {}.", fmt::join(moves, ", "))},
          key.start};
}

Report seatLinkReport(const Answered& answer, const std::string& token, const Mirror& room,
                      const Invitation& invitation) {
  std::string name = "that player";
  for (const Seat& seat : seatsAt(room, answer.table)) {
    if (seat.player.id == answer.seat) name = seat.player.name;
  }
  return {.sentences = {fmt::format("The seat link for {}. Whoever opens it takes that seat.", name)},
          .link = invitation.link + LinkSecret{.seatToken = token}.fragment()};
}

}  // namespace

std::optional<Board> boardOnShow(const State& state) {
  return state.walk ? state.walk->board : state.board;
}

Reported reportOn(const Enquiry& enquiry, const Session& session, const Invitation& invitation) {
  const std::optional<Mirror>& room = session.mirror();
  if (!room) return std::string("You have not joined yet.");
  if (auto objection = objectionToTable(enquiry.table, *room)) return *objection;
  const bool ofTable = enquiry.subject != Subject::help && enquiry.subject != Subject::hostLink;
  if (enquiry.table && ofTable) return tableReport(*enquiry.table, *room, invitation, session.now());
  switch (enquiry.subject) {
    case Subject::board: return boardReport(room->state());
    case Subject::status: return statusReport(*room, session.now());
    case Subject::invite: return Report{{describe(invitation.to(room->code()))}};
    case Subject::hostLink: return hostLinkReport(session, invitationTo(enquiry.table, *room, invitation));
    case Subject::tables: return tablesReport(*room, session.now());
    case Subject::help: break;
  }
  return Report{.help = helpFor(*room)};
}

std::optional<Report> secretIn(const Answered& answer, const Mirror& room, const Invitation& invitation) {
  const Reply& reply = answer.reply;
  if (reply.key) return keyReport(*reply.key);
  if (reply.preview) return Report{{"The start, for your eyes only:"}, reply.preview};
  if (reply.token)
    return seatLinkReport(answer, *reply.token, room, invitationTo(answer.table, room, invitation));
  return std::nullopt;
}

std::vector<std::string> outcomeOf(const Answered& answer, const Mirror& room) {
  if (answer.reply.text) return {say(*answer.reply.text)};
  if (answer.table) return {fmt::format("Done at table {}.", *answer.table)};
  std::map<std::string, std::vector<int>> tablesByReason;
  for (const Unapplied& one : answer.reply.unapplied.value_or(std::vector<Unapplied>{})) {
    tablesByReason[say(one.refusal.message)].push_back(one.table);
  }
  std::vector<std::string> sentences;
  sentences.reserve(tablesByReason.size());
  for (const auto& [reason, tables] : tablesByReason) {
    sentences.push_back(fmt::format("Not applied at {}: {}", tablesInWords(tables), reason));
  }
  // The step of a walk-through is confirmation enough.
  if (sentences.empty() && !isSteering(room)) sentences.emplace_back("Done at every table.");
  return sentences;
}

std::optional<std::string> placeSentence(const Mirror& room) {
  const std::optional<WorkshopPlace>& place = room.state().workshop;
  if (!place || !place->table) return std::nullopt;
  return fmt::format("You are at table {} of {}.", *place->table, place->tables);
}

}  // namespace tileturn::client
