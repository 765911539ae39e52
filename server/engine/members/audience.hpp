#pragma once

#include <map>
#include <vector>

#include "server/engine/members/crowd_feed.hpp"

namespace tileturn::engine {

// A room's connections, and so who is present.
class Audience {
 public:
  explicit Audience(Loop& loop) : loop_(loop), presence_(loop.now()) {}

  const room::Presence& presence() const { return presence_; }
  room::Ballot& ballot() { return presence_.ballot; }
  room::WaitingList& turnedAway() { return presence_.turnedAway; }
  bool isEmpty() const { return clients_.empty(); }

  // A copy, so that clients may leave while it is walked.
  std::vector<ClientPtr> clients() const { return clients_; }

  void add(const ClientPtr& client);
  // It is still told what the room has yet to say, until it subscribes elsewhere.
  void remove(const ClientPtr& client);

  // The connection that speaks for this member, if any.
  ClientPtr find(const protocol::MemberId& member) const;

  // What `permitted` gives for each kind of member.
  Permissions permissions(const room::Room& room,
                          const std::function<protocol::CommandSet(const room::Actor&)>& permitted) const;

  void admit(const ClientPtr& client, room::Actor actor);
  void expect(const protocol::MemberId& player, Instant now) { presence_.expect(player, now); }

  // The client stops speaking for its member, but goes on hearing updates.
  void depart(Client& client, const room::Game& game, Instant now);

  // The same, and nothing more that it sends counts.
  void dismiss(Client& client, const room::Game& game, Instant now);

  // From its welcome on.
  void subscribe(Client& client) const { client.heard = latest_; }

  // In a crowd, only the players and `asker` are sent it at once.
  void broadcast(UpdateLink news, const std::vector<protocol::Player>& players, const ClientPtr& asker);

  // In a crowd, the answer waits to share a write with the tally, or at the latest for `answerVotes`.
  void answerVote(Client& voter, protocol::CommandId id);
  void answerVotes();

 private:
  void feedCrowd();

  Loop& loop_;
  room::Presence presence_;
  // In an order that owes nothing to addresses, so that a simulation repeats.
  std::vector<ClientPtr> clients_;
  std::map<protocol::MemberId, ClientPtr> members_;
  std::shared_ptr<UpdateLink> latest_ = std::make_shared<UpdateLink>();
  std::unique_ptr<CrowdFeed> crowdFeed_;
  bool owesAnswers_ = false;
};

}  // namespace tileturn::engine
