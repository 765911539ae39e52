#include "server/engine/engine.hpp"

#include <fmt/format.h>

namespace tileturn::engine {
namespace {

namespace limits = protocol::limits;

protocol::Error tooFast(const Client::Inbound& message) {
  protocol::Error error{message ? std::nullopt : message.error().id,
                        refuse(ErrorCode::rateLimited, "refusal.limit.messages",
                               {{"limit", protocol::Seconds(1) / limits::messages.interval}})};
  if (const auto* command = message ? std::get_if<protocol::Command>(&*message) : nullptr)
    error.id = command->id;
  return error;
}

}  // namespace

ClientPtr Engine::connect(Peer& peer, std::optional<RoomCode> code, std::shared_ptr<Guesses> guesses,
                          std::optional<RoomCode> group) {
  ++ports_.metrics.connections;
  auto client = std::make_shared<Client>(&peer, code, std::move(guesses));
  client->group = group;
  return client;
}

void Engine::receive(const ClientPtr& client, std::string_view text) {
  enqueue(client, protocol::decodeClientMessage(text));
}

void Engine::receiveBinary(const ClientPtr& client) {
  enqueue(client, protocol::Error{std::nullopt, refuse(ErrorCode::badMessage, "refusal.message.binary")});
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
  if (client->room != nullptr) return client->room->group().inboxes().serve(client);
  if (client->inbox.size() == 1)
    visit(
        *client->code, [this, client](const Result<LiveRoom*, Refusal>& room) { attach(client, room); },
        client->group);
}

void Engine::attach(const ClientPtr& client, const Result<LiveRoom*, Refusal>& room) const {
  if (room && client->peer != nullptr) {
    (*room)->group().attach(client, **room);
    return (*room)->group().inboxes().serve(client);
  }
  if (room) return;
  const Refusal& refusal = room.error();
  if (refusal.code != ErrorCode::noSuchRoom) return client->turnAway(refusal, protocol::CloseCode::tryAgain);
  client->turnAway(client->guesses ? client->guesses->miss(refusal, ports_.loop.now()) : refusal,
                   protocol::CloseCode::refused);
}

void Engine::disconnect(const ClientPtr& client) {
  --ports_.metrics.connections;
  client->peer = nullptr;
  if (client->room != nullptr) client->room->group().detach(client);
}

void Engine::visit(const RoomCode& code, Visit visit, const std::optional<RoomCode>& group) {
  // Looking it up here could load a group that belongs to another engine.
  if (group.value_or(code).isForWatching()) return visit(noSuchRoom());
  enter(groupOf(group.value_or(code)), {code, std::move(visit)});
}

void Engine::forget(const RoomCode& group) {
  const auto slot = slots_.find(group.text());
  if (slot == slots_.end()) return;
  // A load that is under way may have read it before it went.
  slot->second.group ? slot->second.group->close(roomDeleted()) : reload(group);
}

void Engine::abandonRooms() {
  refuseWaiting(roomMoved());
  for (const auto& [code, slot] : slots_) slot.group->close(roomMoved());
}

void Engine::shutDown() {
  shuttingDown_ = true;
  for (auto& [code, slot] : slots_) {
    slot.loading.reset();
    if (slot.group) slot.group->shutDown();
  }
}

const LiveRoom* Engine::find(const RoomCode& code) const {
  const auto slot = slots_.find(groupOf(code));
  if (slot == slots_.end() || !slot->second.group || !slot->second.group->isOpen()) return nullptr;
  const auto room = slot->second.group->find(code.text());
  return room ? *room : nullptr;
}

std::string Engine::groupOf(const RoomCode& room) const {
  const auto workshop = workshopsOfTables_.find(room.text());
  return workshop == workshopsOfTables_.end() ? room.text() : workshop->second;
}

void Engine::enter(const std::string& group, Visitor visitor) {
  if (shuttingDown_) return visitor.visit(shuttingDown());
  Slot& slot = slots_[group];
  if (slot.group && slot.group->isOpen()) return visitor.visit(slot.group->find(visitor.room.text()));
  slot.waiting.push_back(std::move(visitor));
  if (!slot.group && !slot.loading) reload(RoomCode::parse(group).value());
}

void Engine::reload(const RoomCode& group) {
  const CallbackGuard& loading = slots_.at(group.text()).loading.emplace();
  ports_.log.load(group, ports_.loop.bind(loading.wrap([this, group](Result<StoredGroup, LogError> stored) {
    onLoaded(group, std::move(stored));
  })));
}

void Engine::onLoaded(const RoomCode& code, Result<StoredGroup, LogError> stored) {
  Slot& slot = slots_.at(code.text());
  slot.loading.reset();
  std::vector<Visitor> waiting = std::exchange(slot.waiting, {});
  std::optional<Refusal> refusal;
  if (!stored) refusal = refusalFor(stored.error());
  const std::string group = stored ? stored->code.text() : code.text();
  if (stored && stored->rooms.empty() && stored->code == code) refusal = noSuchRoom();

  if (slot.group) {
    slot.group->restore(std::move(stored));
  } else if (refusal || group != code.text()) {
    slots_.erase(code.text());
  } else {
    slot.group =
        std::make_unique<RoomGroup>(ports_, static_cast<Owner&>(*this), std::move(*stored), startedAt_);
    for (const LiveRoom& room : slot.group->rooms()) {
      if (room.code() != code) adopt(room.code(), code);
    }
  }
  for (Visitor& visitor : waiting) refusal ? visitor.visit(*refusal) : enter(group, std::move(visitor));
}

void Engine::retire(const RoomCode& group) {
  slots_.at(group.text()).loading.reset();
  ports_.loop.post(guard_.wrap([this, group] {
    auto retired = slots_.extract(group.text());
    for (const LiveRoom& room : retired.mapped().group->rooms()) workshopsOfTables_.erase(room.code().text());
    for (Visitor& visitor : retired.mapped().waiting) enter(group.text(), std::move(visitor));
  }));
}

void Engine::refuseWaiting(const Refusal& refusal) {
  for (auto& [code, slot] : slots_) {
    for (const Visitor& visitor : std::exchange(slot.waiting, {})) visitor.visit(refusal);
  }
  std::erase_if(slots_, [](const auto& entry) { return !entry.second.group; });
}

}  // namespace tileturn::engine
