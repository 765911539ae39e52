#include <set>

#include "common/base/random.hpp"
#include "tests/unit/server/room/test_room.hpp"

namespace tileturn::room {
namespace {

std::string canOf(const TestRoom& game, const std::string& name) {
  std::string types;
  for (const std::string_view type : game.can(name).sortedTypes())
    types.append(types.empty() ? "" : " ").append(type);
  return types;
}

TEST(Permissions, FollowTheRoleTheTurnAndThePhase) {
  TestRoom game(tabletop(), {"Ana", "Ben"}, TestRoom::From::lobby);
  game.join("Cy", protocol::Role::spectator);
  EXPECT_EQ(canOf(game, "Ana"), "ask leave ping react rename");
  EXPECT_EQ(canOf(game, "Cy"), "ask leave ping sit");
  EXPECT_EQ(canOf(game, "Host"),
            "addSeat adjust ask key leave limit lock newPuzzle ping preview react remove rename reorder "
            "seatLink sit "
            "start watchLink");

  game.accepts("Host", protocol::Start{});
  EXPECT_EQ(canOf(game, "Ana"), "ask coach hint leave pass ping point react rename slide suggest");
  EXPECT_EQ(canOf(game, "Ben"), "ask leave ping point react rename suggest");
  game.slides("Ana", {5, 6, 3});
  EXPECT_EQ(canOf(game, "Ana"), "ask leave ping point react rename suggest");
  EXPECT_EQ(canOf(game, "Ben"), "ask coach hint leave pass ping point react rename slide suggest undo");

  game.accepts("Host", protocol::Stop{});
  game.drop("Host");
  game.wait(30s);
  EXPECT_EQ(canOf(game, "Ben"), "ask closeWalk leave newPuzzle ping point react rename reveal walk");
  EXPECT_EQ(canOf(game, "Cy"), "ask leave ping sit");
}

// That the others are refused is checked of every command that any test sends.
TEST(Permissions, ListNothingThatFailsOnRoleOrPhase) {
  using namespace protocol;
  Random random(7);
  std::set<std::size_t> taken;
  for (int round = 0; round < 30; ++round) {
    TestRoom game(tabletop(), {"Ana", "Ben"}, TestRoom::From::lobby);
    game.join("Cy", Role::spectator);
    game.route = {{5}, 0};
    for (int step = 0; step < 150; ++step) {
      const std::string name = std::array{"Host", "Host", "Ana", "Ben", "Cy"}.at(random.below(5));
      const TurnAction turn{.helper = name == "Host"};
      const Tile tile = game.state().board.value_or(Board()).movableTiles().front();
      const std::vector<Action> actions{Slide{turn, tile},
                                        Undo{turn},
                                        Pass{turn},
                                        Suggest{Tiles{tile}},
                                        Point{tile},
                                        React{},
                                        Vote{tile},
                                        Adjust{random.below(4) > 0, random.below(4) > 0},
                                        Sit{name},
                                        Leave{},
                                        Rename{name},
                                        Start{},
                                        Pause{},
                                        Resume{},
                                        Stop{},
                                        Skip{},
                                        Extend{1s},
                                        Limit{60s},
                                        NewPuzzle{},
                                        AddSeat{"Di"},
                                        Lock{random.below(2) == 0},
                                        Preview{},
                                        Walk{0, WalkRoute::played},
                                        CloseWalk{},
                                        Help{},
                                        ShowTables{}};
      const Action& action = actions.at(random.below(static_cast<int>(actions.size())));
      const bool isListed = game.can(name).has(action);
      EXPECT_EQ(game.send(name, action) == "ok", isListed) << name << " sent command " << action.index();
      if (isListed) taken.insert(action.index());
      if (random.below(40) == 0) game.wait(900s);
    }
  }
  EXPECT_EQ(taken.size(), 24);
}

TEST(NextPuzzle, FollowsAPrintedLayoutOnceItIsNoSecret) {
  using protocol::NamedPuzzle;
  TestRoom game(tabletop(NamedPuzzle::easy), {"Ana"}, TestRoom::From::lobby);
  EXPECT_FALSE(game.state().next);
  game.accepts("Host", protocol::Start{});
  EXPECT_EQ(game.state().next, protocol::PuzzleChoice(NamedPuzzle::longer));
  EXPECT_EQ(TestRoom(tabletop(), {"Ana"}).state().next, protocol::PuzzleChoice(NamedPuzzle::shuffle));
  EXPECT_FALSE(TestRoom(classic(), {"Ana"}).state().next);
}

}  // namespace
}  // namespace tileturn::room
