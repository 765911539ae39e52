#include "server/room/review/people.hpp"

#include "common/puzzle/starts.hpp"
#include "tests/unit/server/room/test_room.hpp"

namespace tileturn::room {
namespace {

Room tableWith(int number, const Events& events) {
  Room table;
  protocol::Events told;
  apply(table,
        {.events = foundRoom("hash", *prepare({}, tabletop(), {.isWorkshop = true}), {longerLayout()})},
        told);
  apply(table, TablePlaced{"AAAAAA", 2, number}, {}, told);
  apply(table, {.events = events}, told);
  return table;
}

// As the last release stored them: with no `person`, and no `namesake`.
TEST(People, AreFollowedAndToldApartInAnOlderWorkshop) {
  const Room first =
      tableWith(1, {MemberAdded{"p1", "Sam", "other token"}, SeatTaken{"p1"}, MemberAdded{"p2", "Di"},
                    TokenIssued{"p2", "token"}, SeatTaken{"p2"}, RoundStarted{}});
  const Room second = tableWith(
      2, {MemberAdded{"p1", "Di", "token"}, SeatTaken{"p1"}, MemberAdded{"p2", "Sam", "third token"},
          SeatTaken{"p2"}, RoundStarted{}, RoundEnded{Outcome::stopped}, SeatFreed{"p1", true, "AAAAA1"}});
  const Tables tables{{1, "AAAAA1", &first}, {2, "AAAAA2", &second}};
  std::map<std::string, std::size_t> rounds;
  for (const protocol::PersonResults& person : resultsByPerson(tables, {}).people)
    rounds[person.name] += person.rounds.size();
  EXPECT_EQ(rounds, (std::map<std::string, std::size_t>{{"Di", 2}, {"Sam", 1}, {"Sam (2)", 1}}));
  EXPECT_EQ(countPeople(tables), 3);
}

}  // namespace
}  // namespace tileturn::room
