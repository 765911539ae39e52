#pragma once

#include <functional>

#include "client/core/mirror.hpp"

// The room in words, for both modes. A sentence is empty where there is nothing to say, and names in it are
// as the server sent them.
namespace tileturn::client {

using Sentences = std::vector<std::string>;

// One after another, less the empty ones.
std::string joined(Sentences sentences);

// How things stand, in room.cpp.

struct Invitation {
  std::string code;
  std::string link;
  bool localOnly = false;

  // That of another room on the same server. An empty code gives this one.
  Invitation to(const std::string& otherCode) const;
};

// Adds how to let others in, if only this machine can follow the link.
Sentences withRemedy(std::string sentence, const Invitation& invitation);

std::string describe(const Invitation& invitation);
std::string describe(const protocol::Settings& settings);  // "classic 4×4"
std::string describe(const protocol::Share& share);        // "5 moves, 1 hint"

// Whose turn it is and how much is left, the step of a walk-through, or else the phase. `moverName` stands in
// for a name too long to show.
std::string headline(const Mirror& room, Instant now, const std::optional<std::string>& moverName = {});

Sentences resultSentences(const Mirror& room);
// The last of those. It is held back while the round could go on, and left to the review after a longer
// solve.
std::string bestRouteSentence(const Mirror& room);

// "you", "away" and so on. Without the room, only those that hold for every reader.
std::vector<std::string> remarksOn(const protocol::Player& player, const Mirror* room = nullptr);
std::string withRemarks(const std::string& name,
                        const std::vector<std::string>& remarks);  // "Ana (you, away)"

std::string playersSentence(const Mirror& room);
std::string placeSentence(const Mirror& room);  // "You are at table 3 of 8."
std::string titleSentence(const protocol::Settings& settings);
std::string seriesSentence(const protocol::State& state);  // "This is round 2 of 3."
std::string limitSentence(const protocol::Settings& settings);
std::string keptSentence(const Mirror& room);            // For a host: until when the room is kept.
std::string clockFace(const Mirror& room, Instant now);  // "1:05", or "13:55 left"
std::string inDigits(protocol::Seconds duration);
protocol::Seconds secondsTaken(Millis elapsed);  // Whole ones, and at least one.
std::optional<Phrase> dateOf(std::int64_t unixSeconds);

// What has happened, in events.cpp.

using FitName = std::function<std::string(std::string)>;

// Nothing for a turn that passed in the usual way, which the headline shows.
std::string narrate(const protocol::Event& event, const Mirror& room, const FitName& fit = std::identity());

// Less what was said last time, which may be all of it.
std::string narrate(const Advice& advice, const Boxed<Advice>& said = std::nullopt);

// Plans, signals and votes, in together.cpp.

Sentences planSentences(const Mirror& room);  // Each plan, and then where they agree.
Sentences agreementSentences(const Mirror& room, const FitName& fit = std::identity());
std::string votesSentence(const protocol::State& state);
std::string senderOf(const protocol::Signal& signal, const Mirror& room);
std::string narrate(const protocol::Signal& signal, const Mirror& room);
Sentences voiceNews(const protocol::Settings& before, const protocol::Settings& after);

// The evening, in evening.cpp.

std::string totalsSentence(const protocol::Totals& totals);
std::string dailySentence(const Mirror& room);  // A daily puzzle's result, which gives no move away.

// A route and its steps, in routes.cpp.

std::vector<Move> movesAlong(Board start, const Tiles& tiles);
std::string titleOf(protocol::WalkRoute route);
std::string describe(Move move);  // "5 up"
std::string_view arrowFor(Direction direction);
std::string lengthInWords(const Tiles& tiles, bool shortest);
std::string stepSentence(const protocol::WalkThrough& walk, const Mirror& room);

// A workshop's tables, in tables.cpp.

bool isIdle(const WatchedTable& table, Instant now);
std::string standingOf(const WatchedTable& table, Instant now);  // "waiting", "solved", "idle 1:20"

// Held back from all but the host while more time could reopen the round.
std::optional<protocol::Bounds> distanceOnShow(const WatchedTable& table, const Mirror& room);

// All but the board, in two sentences.
std::string describe(const WatchedTable& table, const Mirror& room, Instant now);

// What a host should hear of, between two readings of one table.
Sentences newsOf(const WatchedTable& before, const WatchedTable& after);

std::string attendanceSentence(const WorkshopMirror& workshop);  // "Players: 9, at 3 of 8 tables."
std::string progressSentence(const WorkshopMirror& workshop);    // "Solved at 1 of 3 tables."
std::string callsSentence(const WorkshopMirror& workshop);       // "Help is wanted at tables 3 and 5."
std::string fullSentence(const Mirror& room);  // For a host: who has found no seat, and what to do.
std::string raceSentence(const Mirror& room);  // Who has finished, in order, at tables of one.

}  // namespace tileturn::client
