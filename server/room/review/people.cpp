#include "server/room/review/people.hpp"

#include <algorithm>
#include <set>
#include <tuple>

#include "server/room/round/results.hpp"
#include "server/room/seats/labels.hpp"

namespace tileturn::room {
namespace {

// Who each member is. Earlier releases stored no `person` with a move between tables, but the token went
// along.
class Identities {
 public:
  explicit Identities(const Tables& tables) {
    std::map<TokenHash, std::string> firstHolders;
    for (const WorkshopTable& table : tables) {
      if (table.room == nullptr) continue;
      const auto& [game, secrets] = *table.room;
      for (const auto& [token, member] : secrets.members) {
        if (game.members.at(member).person) continue;
        const auto [first, isFirst] = firstHolders.emplace(token, game.personAt(member));
        if (!isFirst) earlier_[game.personAt(member)] = resolve(first->second);
      }
    }
  }

  std::string of(const Game& game, const MemberId& member) const { return resolve(game.personOf(member)); }

 private:
  std::string resolve(const std::string& person) const {
    const auto earlier = earlier_.find(person);
    return earlier == earlier_.end() ? person : earlier->second;
  }

  std::map<std::string, std::string> earlier_;
};

struct Gathered {
  const Member* member = nullptr;  // At the table where they are now, or else any.
  bool keepsLabel = false;
  std::vector<protocol::PersonRound> rounds;
};

std::map<std::string, Gathered> gather(const Tables& tables, Instant now) {
  const Identities identities(tables);
  std::map<std::string, Gathered> people;
  for (const WorkshopTable& table : tables) {
    const Game& game = table.room->game;
    const auto meet = [&](const MemberId& id) -> Gathered& {
      Gathered& person = people[identities.of(game, id)];
      if (person.member == nullptr || !table.room->secrets.movedTo.contains(id))
        person.member = &game.members.at(id);
      person.keepsLabel = person.keepsLabel || keepsLabel(game, id);
      return person;
    };
    for (const Seat& seat : game.seating.seats()) meet(seat.player);
    for (const protocol::RoundSummary& round : summarizeRounds(game, now)) {
      for (const auto& [id, part] : round.parts) {
        meet(id).rounds.push_back({round.workshopRound, round.extra, game.tableNumber(), table.code,
                                   round.round, round.phase, round.outcome, round.result.elapsed, part});
      }
    }
  }
  return people;
}

// A spreadsheet could take "3/p2" for a date or a sum.
std::string spellingOfPerson(std::string person) {
  const std::size_t slash = person.find('/');
  return slash == std::string::npos ? person : "t" + person.erase(slash, 1);
}

}  // namespace

protocol::PeopleResults resultsByPerson(const Tables& tables, Instant now) {
  protocol::PeopleResults results;
  std::set<std::string> labels;
  auto people = gather(tables, now);
  // Someone who left without playing may have lost their label to a later namesake.
  for (const bool keepers : {true, false}) {
    for (auto& [person, each] : people) {
      if (each.keepsLabel != keepers) continue;
      const int namesake =
          firstFreeNamesake(each.member->name, each.member->namesake,
                            [&](const std::string& label) { return !labels.insert(label).second; });
      std::ranges::stable_sort(each.rounds, {},
                               [](const auto& round) { return std::tuple(round.round, round.extra); });
      results.people.push_back(
          {spellingOfPerson(person), labelOf(each.member->name, namesake), std::move(each.rounds)});
    }
  }
  return results;
}

int countPeople(const Tables& tables) {
  const Identities identities(tables);
  std::set<std::string> people;
  for (const WorkshopTable& table : tables) {
    if (table.room == nullptr) continue;
    for (const auto& [id, member] : table.room->game.members) {
      if (keepsLabel(table.room->game, id)) people.insert(identities.of(table.room->game, id));
    }
  }
  return static_cast<int>(people.size());
}

}  // namespace tileturn::room
