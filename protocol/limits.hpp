#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>

// Every limit that a client can meet. docs/operating.md says what happens past each.
namespace tileturn::protocol::limits {

constexpr std::size_t kibibyte = 1024;

// One more is allowed for each interval that passes, up to the burst.
struct Rate {
  std::chrono::milliseconds interval;
  int burst;
};

// What a message may hold.
constexpr int seats = 4;
constexpr int tables = 100;
constexpr std::size_t nameCharacters = 40;
constexpr std::size_t titleCharacters = 60;
constexpr std::size_t roundsInSeries = 20;
constexpr std::size_t shortestJoinKey = 16;
constexpr int turnLength = 1000;
constexpr std::size_t movesInPlan = 30;
constexpr int seconds = 86'400;  // A time limit, a grace or an extension.
constexpr std::chrono::days stopwatch{365};
constexpr std::size_t messageBytes = 16 * kibibyte;
constexpr std::size_t photoBytes = 256 * kibibyte;
constexpr int photoSide = 2048;
constexpr int jsonDepth = 8;
constexpr std::int64_t exactInteger = (std::int64_t{1} << 53) - 1;  // JavaScript counts no higher.
constexpr std::size_t httpHeaderBytes = 16 * kibibyte;
constexpr int httpHeaderLines = 200;  // Each takes some 80 bytes to hold, however short.

// A message up to this size is still read through, so that it can be refused with a reason.
constexpr std::size_t refusableMessageBytes = kibibyte * kibibyte;

// On one connection.
constexpr Rate messages{std::chrono::milliseconds(10), 400};
constexpr std::size_t waitingMessages = 1000;  // Behind one that needs the solver or the database.
constexpr std::size_t unreadOutputBytes = kibibyte * kibibyte;
constexpr std::size_t unreadOutputInCrowd = 16 * kibibyte;  // While its thread has more than the next.
constexpr std::size_t unreadOutputOfThread = 4 * kibibyte * kibibyte;
constexpr std::chrono::seconds httpRequestTime{30};
constexpr std::chrono::seconds timeToJoin{60};
constexpr std::chrono::seconds silenceBeforePing{5};
constexpr std::chrono::seconds silenceBeforeDrop{15};

// In one room.
constexpr int spectators = 10'000;
constexpr int movesInRound = 20'000;
constexpr std::size_t playersInRound = 500;
constexpr std::size_t eventsInRound = 60'000;  // Twice that for the host.
constexpr std::size_t namesBeforeReuse = 500;
constexpr std::size_t tokensOfSeat = 32;
// Of these two, those who stand in for the host can use only half.
constexpr int roundsInRoom = 10'000;
constexpr int movesInRoom = 500'000;
constexpr Rate changesOfSeat{std::chrono::milliseconds(500), 300};  // Other than moves.
constexpr Rate signalsOfSeat{std::chrono::seconds(1), 10};          // And as many for its hosts together.
constexpr Rate returnsOfSeat{std::chrono::seconds(1), 2000};
constexpr Rate leavingsOfAddress{std::chrono::seconds(1), 1000};
constexpr int leavingAfterPlaying = 20;                         // Counts as this many, since the name stays.
constexpr Rate reserveOfReadings{std::chrono::seconds(5), 20};  // For its host, and as many for its players.
constexpr int photosOfRoom = 10;
constexpr std::size_t searchesOfRoom = 8;
constexpr std::size_t roundsListed = 50;

// From one address. Only the guesses and the unread answers bind this machine's own.
constexpr int connectionsOfAddress = 2000;
constexpr Rate newSockets{std::chrono::milliseconds(20), 2000};
constexpr std::chrono::seconds socketsWaitForTurn{5};
constexpr Rate newRooms{std::chrono::seconds(1), 300};
constexpr Rate newPhotos{std::chrono::seconds(20), 40};
constexpr Rate logReadings{std::chrono::milliseconds(500), 200};
constexpr std::size_t unreadAnswerBytes = 16 * kibibyte * kibibyte;
constexpr Rate wrongGuesses{std::chrono::seconds(5), 200};  // At room codes, and as many at the password.
constexpr Rate floodOfGuesses{std::chrono::milliseconds(20), 20'000};  // Closes its familiar rooms too.
constexpr std::size_t familiarRooms = 4000;
constexpr std::chrono::hours roomsFamiliarFor{24};

// From all the addresses that an unnamed proxy on this machine gives, since a tunnel lets clients make them
// up.
constexpr Rate wrongGuessesByLoopback{std::chrono::milliseconds(250), 4000};

// On one server. Flags change the first three.
constexpr int connections = 50'000;
constexpr std::int64_t storedRooms = 1'000'000;
constexpr std::chrono::days roomsKeptFor{90};
constexpr std::size_t waitingSearches = 256;
constexpr std::size_t knownAddresses = 200'000;

}  // namespace tileturn::protocol::limits
