#pragma once

#include <list>
#include <memory>
#include <optional>
#include <utility>

#include "protocol/codec.hpp"
#include "protocol/limits.hpp"
#include "server/engine/ports.hpp"
#include "server/engine/rate_limit.hpp"

namespace tileturn::engine {

class LiveRoom;

// A question put to the solver. Dropping it stops the search.
struct SolverJob {
  explicit SolverJob(room::Question question) : consultation{std::move(question)} {}
  SolverJob(const SolverJob&) = delete;
  SolverJob& operator=(const SolverJob&) = delete;
  ~SolverJob() { stop.request_stop(); }

  room::Consultation consultation;
  std::optional<Refusal> refusal;
  std::stop_source stop;
};

// One connection, as the engine knows it. It outlives its peer while messages to it wait for a commit.
struct Client {
  // A message that was refused on arrival still waits its turn, so that answers keep their order.
  using Inbound = Result<protocol::ClientMessage, protocol::Error>;

  Client(Peer& peer, std::optional<RoomCode> code) : peer(&peer), code(std::move(code)) {}

  void send(std::string_view message) const {
    if (peer != nullptr) peer->send(message);
  }

  void close(protocol::CloseCode closeCode) {
    if (peer != nullptr) std::exchange(peer, nullptr)->close(closeCode);
  }

  // Says why, and closes.
  void turnAway(const Refusal& refusal, protocol::CloseCode closeCode) {
    send(protocol::encode(protocol::Error{std::nullopt, refusal}));
    close(closeCode);
  }

  Peer* peer;                    // Null once closed.
  std::optional<RoomCode> code;  // Empty when the address held no code.
  LiveRoom* room = nullptr;
  std::optional<room::Actor> actor;  // From its join on.
  bool welcomed = false;             // Its welcome has gone out, so updates may follow.
  bool dismissed = false;            // Nothing more that it sends counts.
  RateLimit rate{protocol::limits::messagesPerSecond, protocol::limits::messageBurst};
  std::list<Inbound> inbox;
  std::unique_ptr<SolverJob> job;  // Of the first message in the inbox.
};

using ClientPtr = std::shared_ptr<Client>;

}  // namespace tileturn::engine
