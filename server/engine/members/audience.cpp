#include "server/engine/members/audience.hpp"

namespace tileturn::engine {

void Audience::add(const ClientPtr& client) {
  client->placeInAudience = clients_.size();
  clients_.push_back(client);
}

void Audience::remove(const ClientPtr& client) {
  const std::size_t place = client->placeInAudience;
  clients_.back()->placeInAudience = place;
  std::swap(clients_.at(place), clients_.back());
  clients_.pop_back();
}

ClientPtr Audience::find(const protocol::MemberId& member) const {
  const auto found = members_.find(member);
  return found == members_.end() ? nullptr : found->second;
}

Permissions Audience::permissions(
    const room::Room& room, const std::function<protocol::CommandSet(const room::Actor&)>& permitted) const {
  Permissions all{.host = permitted({.isHost = true}), .spectator = permitted({})};
  if (room.secrets.watchCode) all.watcher = permitted({.watchesOnly = true});
  const room::Seating& seating = room.game.seating;
  for (std::size_t index = 0; index < seating.seats().size(); ++index) {
    const auto member = members_.find(seating.seats()[index].player);
    if (member != members_.end())
      all.players.at(index) = {member->second.get(), permitted(member->second->actor.value())};
  }
  return all;
}

void Audience::admit(const ClientPtr& client, room::Actor actor) {
  presence_.arrive(actor);
  members_[actor.id] = client;
  client->isHost = actor.isHost;
  client->actor = actor;
}

void Audience::dismiss(Client& client, const room::Game& game, Instant now) {
  client.dismissed = true;
  client.inbox.clear();
  depart(client, game, now);
}

void Audience::depart(Client& client, const room::Game& game, Instant now) {
  client.enquiry.reset();
  if (const auto actor = std::exchange(client.actor, std::nullopt)) {
    presence_.depart(*actor, game, now);
    members_.erase(actor->id);
  }
}

void Audience::broadcast(UpdateLink news, const std::vector<protocol::Player>& players,
                         const ClientPtr& asker) {
  *latest_ = std::move(news);
  latest_ = latest_->next = std::make_shared<UpdateLink>();
  if (clients_.size() < CrowdFeed::smallestCrowd) {
    // Their cache misses were the dearest lines of a move, and this way they overlap.
    for (const ClientPtr& client : clients_) __builtin_prefetch(client->peer);
    for (const ClientPtr& client : clients_) client->catchUp();
    return;
  }
  if (asker) asker->catchUp();
  for (const protocol::Player& player : players) {
    if (const ClientPtr client = find(player.id)) client->catchUp();
  }
  feedCrowd();
}

void Audience::answerVote(Client& voter, protocol::CommandId id) {
  voter.votesUnanswered.push_back(id);
  if (clients_.size() < CrowdFeed::smallestCrowd) return voter.catchUp();
  owesAnswers_ = true;
}

void Audience::answerVotes() {
  if (owesAnswers_) feedCrowd();
}

void Audience::feedCrowd() {
  owesAnswers_ = false;
  if (!crowdFeed_) crowdFeed_ = std::make_unique<CrowdFeed>(loop_, clients_);
  crowdFeed_->noteNews();
}

}  // namespace tileturn::engine
