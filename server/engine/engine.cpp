#include "server/engine/engine.hpp"

#include <fmt/core.h>

namespace tileturn::engine {
namespace {

namespace limits = protocol::limits;

protocol::Error tooFast(const Client::Inbound& message) {
  protocol::Error error{
      message ? std::nullopt : message.error().id,
      {ErrorCode::rateLimited, fmt::format("Too many messages: the limit is {} a second.",
                                           protocol::Seconds(1) / limits::messages.interval)}};
  if (const auto* command = message ? std::get_if<protocol::Command>(&*message) : nullptr)
    error.id = command->id;
  return error;
}

}  // namespace

ClientPtr Engine::connect(Peer& peer, std::optional<RoomCode> code, std::shared_ptr<Guesses> guesses) {
  ++ports_.metrics.connections;
  return std::make_shared<Client>(peer, std::move(code), std::move(guesses));
}

void Engine::receive(const ClientPtr& client, std::string_view text) {
  enqueue(client, protocol::decodeClientMessage(text));
}

void Engine::receiveBinary(const ClientPtr& client) {
  enqueue(client,
          protocol::Error{std::nullopt, {ErrorCode::badMessage, "Send text messages, not binary ones."}});
}

void Engine::enqueue(const ClientPtr& client, Client::Inbound message) {
  if (client->dismissed || client->peer == nullptr || shuttingDown_) return;
  if (!client->code) return client->turnAway(noSuchRoom(), protocol::CloseCode::refused);
  if (client->inbox.size() >= limits::waitingMessages) {
    // Out of its turn, because queueing the refusal would let the queue grow.
    ++ports_.metrics.refusals;
    return client->send(protocol::encode(tooFast(message)));
  }
  if (!client->rate.allows(ports_.loop.now())) message = tooFast(message);
  client->inbox.push_back(std::move(message));
  if (client->room == nullptr) roomAt(*client->code).attach(client);
  client->room->serve(client);
}

void Engine::disconnect(const ClientPtr& client) {
  --ports_.metrics.connections;
  client->peer = nullptr;
  if (client->room != nullptr) client->room->detach(client);
}

void Engine::inspect(const RoomCode& code, const std::string& token, Inspected done) {
  if (shuttingDown_) return done(shuttingDown());
  roomAt(code).inspect(token, std::move(done));
}

void Engine::showKey(const RoomCode& code, Answered done) {
  if (shuttingDown_) return done(shuttingDown());
  roomAt(code).showKey(std::move(done));
}

void Engine::forget(const RoomCode& code) {
  if (find(code) != nullptr) roomAt(code).reload();
}

const LiveRoom* Engine::find(const RoomCode& code) const {
  const auto found = rooms_.find(code.text());
  return found == rooms_.end() ? nullptr : found->second.get();
}

void Engine::abandonRooms() {
  for (const auto& [code, room] : rooms_) room->abandon();
}

void Engine::shutDown() {
  shuttingDown_ = true;
  for (const auto& [code, room] : rooms_) room->shutDown();
}

LiveRoom& Engine::roomAt(const RoomCode& code) {
  std::shared_ptr<LiveRoom>& room = rooms_[code.text()];
  if (!room) {
    room = std::make_shared<LiveRoom>(ports_, static_cast<RoomDirectory&>(*this), code);
    ++ports_.metrics.rooms;
  }
  return *room;
}

// The room is still on the stack, so a later task lets go of it.
void Engine::retire(const RoomCode& code) {
  ports_.loop.post([room = std::move(rooms_.extract(code.text()).mapped())] {});
  --ports_.metrics.rooms;
}

}  // namespace tileturn::engine
