#pragma once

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

struct Refused {
  protocol::Refusal refusal;
  bool operator==(const Refused&) const = default;
};

struct ConnectionLost {
  bool operator==(const ConnectionLost&) const = default;
};

struct Rejoined {
  protocol::Events missed;
  bool operator==(const Rejoined&) const = default;
};

// The answer was lost with the connection, and a later command was stored: this one may have been refused.
struct Unconfirmed {
  std::string command;
  bool operator==(const Unconfirmed&) const = default;
};

// The session is over.
struct Failed {
  std::string message;
  bool operator==(const Failed&) const = default;
};

using Notice =
    std::variant<Joined, TableFull, Changed, Refused, ConnectionLost, Rejoined, Unconfirmed, Failed>;

}  // namespace tileturn::client
