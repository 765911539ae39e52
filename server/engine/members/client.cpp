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
    const protocol::CommandSet now = heard->permissions ? heard->permissions->of(*this) : can;
    if (heard->hasWorkshopCode && watchesOnly()) {
      tell(protocol::withWorkshopCode(heard->nextMessage, code->text()), now);
    } else {
      tell(heard->nextMessage, now);
    }
  }
}

void Client::tell(const std::string& update, protocol::CommandSet permitted) {
  if (std::exchange(can, permitted) != permitted) {
    static const std::string noNews = protocol::encode(protocol::Update{}, {});
    peer->send(protocol::withCan(update.empty() ? noNews : update, can));
  } else if (!update.empty()) {
    peer->send(update);
  }
}

}  // namespace tileturn::engine
