#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>

// What a client may send and how long it may take. README.md says what happens past each.
namespace tileturn::protocol::limits {

constexpr std::size_t kibibyte = 1024;

constexpr int seats = 4;
constexpr int tables = 100;
constexpr std::size_t nameCharacters = 40;
constexpr std::size_t shortestJoinKey = 16;
constexpr int turnLength = 1000;
constexpr int seconds = 86'400;  // A time limit, a grace or an extension.

constexpr std::size_t messageBytes = 16 * kibibyte;
constexpr int jsonDepth = 8;
constexpr std::int64_t exactInteger = (std::int64_t{1} << 53) - 1;  // JavaScript counts no higher.

// A message up to this size is still read through, so that it can be refused with a reason.
constexpr std::size_t refusableMessageBytes = kibibyte * kibibyte;
constexpr std::size_t httpHeaderBytes = 16 * kibibyte;
constexpr std::size_t unreadOutputBytes = kibibyte * kibibyte;

constexpr int messagesPerSecond = 100;
constexpr int messageBurst = 400;
constexpr std::size_t waitingMessages = 1000;  // Behind one that needs the solver or the database.

constexpr std::chrono::seconds httpRequestTime{30};
constexpr std::chrono::seconds timeToJoin{60};
constexpr std::chrono::seconds silenceBeforePing{5};
constexpr std::chrono::seconds silenceBeforeDrop{15};

}  // namespace tileturn::protocol::limits
