#pragma once

#include <optional>
#include <string>
#include <variant>

#include "protocol/server_messages.hpp"

// What a session has to tell its user. The mirror already shows the outcome of each.
namespace tileturn::client {

struct Joined {
  bool operator==(const Joined&) const = default;
};

struct TableFull {
  bool operator==(const TableFull&) const = default;
};

struct Changed {
  protocol::Events events;
  bool operator==(const Changed&) const = default;
};

// A reply with something to tell: a secret, or how a workshop's tables took a command.
struct Answered {
  protocol::Reply reply;
  std::optional<int> table;
  std::optional<protocol::MemberId> seat;  // The one that `reply.token` opens.
  bool operator==(const Answered&) const = default;
};

struct Signalled {
  protocol::Signal signal;
  bool operator==(const Signalled&) const = default;
};

// This member's vote was counted.
struct Voted {
  Tile tile = gapTile;
  bool operator==(const Voted&) const = default;
};

// To another of the workshop's tables.
struct Moved {
  bool operator==(const Moved&) const = default;
};

struct Refused {
  protocol::Refusal refusal;
  bool operator==(const Refused&) const = default;
};

struct ConnectionLost {
  bool operator==(const ConnectionLost&) const = default;
};

struct Rejoined {
  protocol::Events missed;
  bool moved = false;  // Meanwhile. `Moved` follows.
  bool operator==(const Rejoined&) const = default;
};

// The answer was lost with the connection, and a later command was stored: this one may have been refused.
struct Unconfirmed {
  std::string command;
  bool operator==(const Unconfirmed&) const = default;
};

// Moves that this member made or was shown, and that the room does not have.
struct TakenBack {
  int moves = 0;
  std::string reason;
  bool operator==(const TakenBack&) const = default;
};

// The session is over.
struct Failed {
  std::string message;
  bool operator==(const Failed&) const = default;
};

using Notice = std::variant<Joined, TableFull, Changed, Answered, Signalled, Voted, Moved, Refused,
                            ConnectionLost, Rejoined, Unconfirmed, TakenBack, Failed>;

}  // namespace tileturn::client
