#include "server/room/workshop/grouping.hpp"

#include <algorithm>
#include <functional>
#include <numeric>
#include <utility>

namespace tileturn::room {
namespace {

using Group = std::vector<std::size_t>;  // Places in the class's list of journeys.

// One for everyone seated, leading nowhere yet.
std::vector<Journey> everyone(const Tables& tables) {
  std::vector<Journey> people;
  for (const WorkshopTable& table : tables) {
    if (table.room == nullptr) continue;
    for (const Seat& seat : table.room->game.seating.seats()) people.push_back({table.number, seat.player});
  }
  return people;
}

std::size_t tablesFor(std::size_t people, int seats) {
  return (people + seats - 1) / seats;
}

std::vector<int> numbersOf(const Tables& tables, auto suits) {
  std::vector<int> numbers;
  for (const WorkshopTable& table : tables) {
    if (table.room != nullptr && suits(table)) numbers.push_back(table.number);
  }
  return numbers;
}

std::vector<int> soundTables(const Tables& tables) {
  return numbersOf(tables, [](const WorkshopTable& /*any*/) { return true; });
}

std::vector<Journey> withoutStayers(std::vector<Journey> people) {
  std::erase_if(people, [](const Journey& journey) { return journey.from == journey.to; });
  return people;
}

// How much there is against seating any two together.
class Familiarity {
 public:
  Familiarity(const Tables& tables, const std::vector<Journey>& people)
      : size_(people.size()), weights_(size_ * size_) {
    std::map<std::string, std::size_t> places;
    std::map<int, Group> present;
    Group away;
    for (std::size_t place = 0; place < size_; ++place) {
      const WorkshopTable& table = tables.at(people[place].from - 1);
      places[table.room->game.personOf(people[place].player)] = place;
      present[table.number].push_back(place);
      if (table.presence->awaySince(*table.room->game.seating.find(people[place].player)))
        away.push_back(place);
    }
    for (const auto& [number, group] : present) weigh(group, ofPresentTable);
    weigh(away, 1);  // So that no table is left with only those who may have gone home.
    for (const WorkshopTable& table : tables) {
      if (table.room == nullptr) continue;
      const Game& game = table.room->game;
      const auto weighRound = [&](const std::vector<MemberId>& players) {
        Group group;
        for (const MemberId& player : players) {
          if (const auto place = places.find(game.personOf(player)); place != places.end())
            group.push_back(place->second);
        }
        weigh(group, ofEarlierRound);
      };
      for (const protocol::RoundSummary& round : game.earlierRounds) weighRound(round.playerIds);
      weighRound(game.round.players);
    }
  }

  // Of that person, were they to take the place of the group's `replaced`.
  int of(std::size_t person, const Group& group, std::size_t replaced) const {
    return std::accumulate(group.begin(), group.end(), 0, [&](int sum, std::size_t other) {
      return sum + (other == replaced ? 0 : weights_[person * size_ + other]);
    });
  }

 private:
  static constexpr int ofPresentTable = 8;
  static constexpr int ofEarlierRound = 2;

  void weigh(const Group& group, int weight) {
    for (const std::size_t one : group) {
      for (const std::size_t other : group) weights_[one * size_ + other] += weight;
    }
  }

  std::size_t size_;
  std::vector<int> weights_;
};

bool swapWhereBetter(Group& one, Group& other, const Familiarity& familiarity) {
  bool hasSwapped = false;
  for (std::size_t& ours : one) {
    for (std::size_t& theirs : other) {
      if (familiarity.of(ours, other, theirs) + familiarity.of(theirs, one, ours) >=
          familiarity.of(ours, one, ours) + familiarity.of(theirs, other, theirs))
        continue;
      std::swap(ours, theirs);
      hasSwapped = true;
    }
  }
  return hasSwapped;
}

}  // namespace

int tablesLacking(const Tables& tables, int seats) {
  const std::size_t needed = tablesFor(everyone(tables).size(), seats);
  return static_cast<int>(needed - std::min(needed, soundTables(tables).size()));
}

std::vector<Journey> journeysToResize(const Tables& tables, int seats) {
  std::vector<Journey> people = everyone(tables);
  const std::vector<int> numbers = soundTables(tables);
  const std::size_t used = tablesFor(people.size(), seats);
  for (std::size_t place = 0; place < people.size(); ++place)
    people[place].to = numbers.at(place * used / people.size());
  return withoutStayers(std::move(people));
}

// They are dealt out like cards, which parts those who sit together now, and then swapped while that helps.
std::vector<Journey> journeysToMix(const Tables& tables, int seats) {
  constexpr int mostPasses = 8;
  std::vector<Journey> people = everyone(tables);
  const std::vector<int> numbers = numbersOf(tables, std::mem_fn(&WorkshopTable::isOccupied));
  const std::size_t needed = tablesFor(people.size(), seats);
  std::vector<Group> groups(std::max(needed, std::min(numbers.size(), people.size() / 2)));
  for (std::size_t place = 0; place < people.size(); ++place) groups[place % groups.size()].push_back(place);

  const Familiarity familiarity(tables, people);
  bool isImproving = true;
  for (int pass = 0; pass < mostPasses && std::exchange(isImproving, false); ++pass) {
    for (auto one = groups.begin(); one != groups.end(); ++one) {
      for (auto other = one + 1; other != groups.end(); ++other)
        isImproving |= swapWhereBetter(*one, *other, familiarity);
    }
  }
  for (std::size_t index = 0; index < groups.size(); ++index) {
    for (const std::size_t place : groups[index]) people[place].to = numbers[index];
  }
  return withoutStayers(std::move(people));
}

}  // namespace tileturn::room
