#include "server/engine/rooms/database_questions.hpp"

#include <algorithm>

#include "server/engine/members/tokens.hpp"
#include "server/engine/rooms/room_group.hpp"

namespace tileturn::engine {
namespace {

// It is copied into each callback.
class DatabaseEnquiry {
  auto later(auto callback) const { return group_.ports().loop.bind(guard_.wrap(std::move(callback))); }

 public:
  DatabaseEnquiry(RoomGroup& group, const CallbackGuard& guard, Solver::Answered done)
      : group_(group), guard_(guard), done_(std::move(done)) {}

  void reserveWatchCode(std::optional<int> table, int attempt) const {
    if (attempt == attempts || !group_.isOpen())
      return done_(refuse(ErrorCode::busy, "refusal.watch.noCode"));
    const LiveRoom& room = *std::ranges::find(group_.rooms(), table,
                                              [](const LiveRoom& each) { return each.game().tableNumber(); });
    const RoomCode code = watchCodeFor(room.code(), room.room(), attempt);
    log().reserve(code, group_.code(), later([=, *this, &room](const Result<bool, LogError>& isOurs) {
                    if (!isOurs) return done_(refusalFor(isOurs.error()));
                    const auto holder = group_.find(code.text());
                    if (*isOurs && (!holder || *holder == &room))
                      return done_(room::Answer(room::Codes{code.text()}));
                    reserveWatchCode(table, attempt + 1);
                  }));
  }

  void findTableCodes(Peer& asker, int count) const {
    asker.askForRooms(count, later([*this, count](const std::optional<Refusal>& refusal) {
                        refusal
                            ? done_(*refusal)
                            : keepIfFree(newTableCodes(group_.ports().entropy, group_.code(), count), 0, 0);
                      }));
  }

  void confirmHostLink(const room::TokenHash& token) const {
    log().hasHostLink(group_.code(), token, later([*this](const Result<bool, LogError>& isGood) {
                        if (!isGood) return done_(refusalFor(isGood.error()));
                        *isGood ? done_(room::Answer(room::Codes()))
                                : done_(refuse(ErrorCode::badToken, "refusal.token.host"));
                      }));
  }

 private:
  static constexpr int attempts = 24;

  EventLog& log() const { return group_.ports().log; }

  // Should another room take one between this look and the commit, that commit fails whole.
  void keepIfFree(room::Codes codes, std::size_t next, int misses) const {
    if (next == codes.size()) return done_(room::Answer(std::move(codes)));
    if (misses == attempts) return done_(refuse(ErrorCode::busy, "refusal.workshop.noCodes"));
    const RoomCode code = RoomCode::parse(codes[next]).value();
    log().load(code, later([=, *this](const Result<StoredGroup, LogError>& stored) {
                 if (!stored) return done_(refusalFor(stored.error()));
                 if (stored->rooms.empty() && stored->code == code && !group_.find(code.text()) &&
                     std::ranges::count(codes, code.text()) == 1)
                   return keepIfFree(codes, next + 1, misses);
                 room::Codes others = codes;
                 others[next] = newTableCodes(group_.ports().entropy, group_.code(), 1).front();
                 keepIfFree(others, next, misses + 1);
               }));
  }

  RoomGroup& group_;
  const CallbackGuard& guard_;
  Solver::Answered done_;
};

}  // namespace

void askDatabase(const Client& client, const room::DatabaseQuestion& question, const CallbackGuard& guard,
                 const Solver::Answered& done) {
  const DatabaseEnquiry enquiry(client.room->group(), guard, done);
  if (const auto* watch = std::get_if<room::WatchCodeQuestion>(&question))
    return enquiry.reserveWatchCode(watch->table, 0);
  if (const auto* link = std::get_if<room::HostLinkQuestion>(&question))
    return enquiry.confirmHostLink(link->token);
  if (client.peer != nullptr)
    enquiry.findTableCodes(*client.peer, std::get<room::TableCodesQuestion>(question).count);
}

}  // namespace tileturn::engine
