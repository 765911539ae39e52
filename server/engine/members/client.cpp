#include "server/engine/members/client.hpp"

namespace tileturn::engine {

protocol::CommandSet Permissions::of(const Client& client) const {
  for (const auto& [player, can] : players) {
    if (player == &client) return can;
  }
  if (client.isHost) return host;
  return client.watchesOnly() ? watcher : spectator;
}

void Client::catchUp() {
  for (const protocol::CommandId id : votesUnanswered) {
    if (peer != nullptr) peer->send(protocol::encode(protocol::Reply{id}));
  }
  votesUnanswered.clear();
  for (; heard && heard->next; heard = heard->next) {
    if (peer == nullptr) continue;
    const std::string disguised = heard->hasWorkshopCode && watchesOnly()
                                      ? protocol::withWorkshopCode(heard->nextMessage, code->text())
                                      : "";
    const std::string& update = disguised.empty() ? heard->nextMessage : disguised;
    const protocol::CommandSet now = heard->permissions ? heard->permissions->of(*this) : can;
    if (std::exchange(can, now) != now) {
      static const std::string noNews = protocol::encode(protocol::Update{}, {});
      peer->send(protocol::withCan(update.empty() ? noNews : update, can));
    } else if (!update.empty()) {
      peer->send(update);
    }
  }
}

}  // namespace tileturn::engine
