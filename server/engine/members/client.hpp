#pragma once

#include <list>
#include <memory>
#include <optional>
#include <utility>

#include "protocol/codec.hpp"
#include "protocol/limits.hpp"
#include "server/engine/callback_guard.hpp"
#include "server/engine/limits/guesses.hpp"
#include "server/engine/ports.hpp"

namespace tileturn::engine {

class LiveRoom;

struct Client;

// What each member of a room may send. All without a seat are alike, but for being host or having only the
// watch code.
struct Permissions {
  std::array<std::pair<const Client*, protocol::CommandSet>, protocol::limits::seats> players{};
  protocol::CommandSet host;
  protocol::CommandSet spectator;
  protocol::CommandSet watcher;

  protocol::CommandSet of(const Client& client) const;
  bool operator==(const Permissions&) const = default;
};

// A room's updates form a chain, and each client holds the last link that it has been sent.
struct UpdateLink {
  std::string nextMessage;  // Empty if nothing but the permissions has changed.
  bool hasWorkshopCode = false;
  std::shared_ptr<const Permissions> permissions;  // Null if they have not.
  std::shared_ptr<UpdateLink> next;
};

// What the first message in an inbox has asked of the solver or the database.
struct Enquiry {
  std::vector<room::Consultation> consultations;
  std::optional<Refusal> refusal;
  std::optional<CallbackGuard> awaited;  // The answer to the last of them. Dropping it stops a search.
};

using Answered = std::function<void(Result<protocol::Reply, Refusal>)>;

// One connection, as the engine knows it. It outlives its peer while messages to it wait for a commit.
struct Client {
  // A message that was refused on arrival still waits its turn, so that answers keep their order.
  using Inbound = Result<protocol::ClientMessage, protocol::Error>;

  Client(Peer* peer, std::optional<RoomCode> code, std::shared_ptr<Guesses> guesses)
      : peer(peer), code(code), guesses(std::move(guesses)) {}

  bool watchesOnly() const { return code && code->isForWatching(); }

  void catchUp();

  void send(std::string_view message) {
    catchUp();
    if (peer != nullptr) peer->send(message);
  }

  void close(protocol::CloseCode closeCode) {
    catchUp();
    if (peer != nullptr) std::exchange(peer, nullptr)->close(closeCode);
  }

  // Says why, and closes.
  void turnAway(const Refusal& refusal, protocol::CloseCode closeCode) {
    send(protocol::encode(protocol::Error{std::nullopt, refusal}));
    close(closeCode);
  }

  Peer* peer;                         // Null once closed.
  std::shared_ptr<UpdateLink> heard;  // Null until its welcome has gone out.
  std::optional<RoomCode> code;       // Empty when the address held no code.
  std::optional<RoomCode> group;      // Where a watch code leads.
  protocol::CommandSet can;           // As it has been told.
  LiveRoom* room = nullptr;
  std::size_t placeInAudience = 0;
  std::optional<room::Actor> actor;  // From its join on.
  std::string token;                 // The same.
  bool isHost = false;               // Outlasts the actor, as the updates that it has yet to hear do.
  bool dismissed = false;            // Nothing more that it sends counts.
  RateLimit rate{protocol::limits::messages};
  std::shared_ptr<Guesses> guesses;  // Of its address, which it also stands for.
  std::list<Inbound> inbox;
  std::vector<protocol::CommandId> votesUnanswered;
  std::unique_ptr<Enquiry> enquiry;
  Answered caller;  // In place of a peer, for a command that came over HTTP.

 private:
  void tell(const std::string& update, protocol::CommandSet permitted);
};

using ClientPtr = std::shared_ptr<Client>;

}  // namespace tileturn::engine
