#include "tests/unit/server/engine/world.hpp"

// Who is who, and what one person can and cannot spoil for the rest.
namespace tileturn::engine {
namespace {

using namespace std::chrono_literals;
namespace limits = protocol::limits;

struct People : World {
  void hangUp(TestPeer& last) {
    engine.disconnect(last.client);
    peers.pop_back();
  }
};

TEST_F(People, SomeoneElseWhoSitsDownAtADeviceIsANewPerson) {
  send(ana, 2, protocol::Pass{});
  send(ben, 1, slide(5));
  send(ben, 2, protocol::Leave{});
  ben.heard();
  send(ben, 3, protocol::Sit{"Cy"});
  EXPECT_EQ(ben.heard(), "update:3 update welcome ");
  EXPECT_TRUE(ben.welcome.you == "p3" && ben.welcome.lastId == 3 && ben.state.players.back().present);
  send(ana, 3, protocol::Stop{});
  EXPECT_EQ(ana.state.names.at("p2"), "Ben");
  EXPECT_EQ(ana.state.result->shares, (std::vector<protocol::Share>{{"p1"}, {"p3"}, {"p2", 1}}));
  EXPECT_EQ(join({.token = ben.welcome.token}).welcome.you, "p3");
}

TEST_F(People, SittingDownAgainUnderOnesOwnNameIsNot) {
  send(ben, 1, protocol::Leave{});
  send(ben, 2, protocol::Sit{"ben"});
  EXPECT_EQ(ben.heard(), "update:1 update:2 ");
  EXPECT_EQ(ben.state.players.back().id, "p2");
}

TEST_F(People, WhoeverComesOrGoesAfterTheEndDoesNotChangeTheResult) {
  send(ana, 2, protocol::Stop{});
  const auto result = ana.state.result;
  send(ben, 1, protocol::Leave{});
  join({.name = "Cy"});
  EXPECT_EQ(ana.state.result, result);
}

TEST_F(People, TheHostsRenameStands) {
  send(ana, 2, protocol::Rename{"Pupil", "p2"});
  ben.heard();
  send(ben, 1, protocol::Rename{"Ben"});
  send(ben, 2, protocol::Leave{});
  send(ben, 3, protocol::Sit{"Ben"});
  send(ben, 4, protocol::Sit{"pupil"});
  EXPECT_EQ(ben.heard(), "not_allowed:1 update:2 not_allowed:3 update:4 ");
  EXPECT_EQ(ben.state.players.back().name, "Pupil");
}

TEST_F(People, NeitherANewConnectionNorANewNameBringsAFreshAllowance) {
  engine.disconnect(ben.client);
  log.appends = 0;
  protocol::CommandId id = 0;
  const auto renameOften = [&](TestPeer& peer) {
    for (int count = 0; count < 200; ++count) send(peer, ++id, protocol::Rename{std::to_string(count)});
  };
  for (int count = 0; count < 5; ++count) {
    TestPeer& again = join({.token = ben.welcome.token});
    renameOften(again);
    hangUp(again);
  }
  EXPECT_EQ(log.appends, limits::changesOfSeat.burst);

  send(ana, 2, protocol::Remove{"p2"});
  TestPeer& cy = join({.name = "Cy"});
  send(cy, 1, protocol::Rename{"Di"});
  send(cy, 2, protocol::Suggest{5});
  EXPECT_EQ(cy.heard(), "welcome rate_limited:1 update:2 ");
  send(ana, 3, slide(5));
  loop.wait(limits::changesOfSeat.interval);
  send(cy, 3, protocol::Rename{"Di"});
  EXPECT_EQ(cy.state.players.back().name, "Di");
}

using PeopleAtTheLimit = People;

TEST_F(PeopleAtTheLimit, ComingAndGoingNeverClosesTheRoom) {
  engine.disconnect(ben.client);
  TestPeer& early = join({.name = "Early"});
  send(early, 1, protocol::Leave{});
  hangUp(early);
  std::string formerToken;
  for (std::size_t count = 0; count < limits::namesBeforeReuse + 20; ++count) {
    TestPeer& visitor =
        join(count % 2 == 0 ? protocol::Join{.name = "x"} : protocol::Join{protocol::Role::spectator});
    send(visitor, 1, protocol::Sit{"x"});
    send(visitor, limits::exactInteger, protocol::Leave{});
    formerToken = visitor.welcome.token;
    hangUp(visitor);
  }
  const TestPeer& cy = join({.name = "Cy"});
  EXPECT_EQ(cy.state.names.size(), limits::namesBeforeReuse);
  EXPECT_EQ(cy.state.names.at("p3"), "Early");
  EXPECT_TRUE(cy.welcome.lastId == 0 && cy.state.players.back().name == "Cy");
  EXPECT_NE(join({.token = formerToken}).welcome.you, cy.welcome.you);
  const TestPeer& namesake = join({.name = "x"});
  EXPECT_EQ(namesake.state.names.at(namesake.welcome.you), "x");
}

TEST_F(PeopleAtTheLimit, PlayingUnderNameAfterNameKeepsNobodyOutAndIsForgottenWithTheRound) {
  protocol::CommandId id = 0;
  const auto comeAndGo = [&] {
    send(ben, ++id, protocol::Suggest{5});
    send(ben, ++id, protocol::Leave{});
    const bool hasLeft = ben.state.players.size() == 1;
    const protocol::Sit sit{std::to_string(id)};
    send(ben, ++id, sit);
    ben.transcript.clear();
    return hasLeft;
  };
  int times = 0;
  while (times < 1000 && comeAndGo()) ++times;
  EXPECT_EQ(times, limits::leavingsOfAddress.burst / limits::leavingAfterPlaying);
  TestPeer& cy = join({.name = "Cy"});
  EXPECT_EQ(cy.heard(), "welcome ");
  send(ana, 2, protocol::Remove{cy.welcome.you});
  hangUp(cy);

  send(ana, 3, protocol::Extend{24h});
  for (std::size_t count = 0; count < limits::namesBeforeReuse; ++count) {
    loop.wait(1min);
    ASSERT_TRUE(comeAndGo());
  }
  send(ana, 4, protocol::NewPuzzle{});
  EXPECT_EQ(join({.name = "Di"}).state.names.size(), 3);
}

TEST_F(People, ANewcomerToAFullLobbyGetsTheSeatOfSomeoneWhoIsAwayAndNeverMoved) {
  send(ana, 2, protocol::Pass{});
  send(ben, 1, slide(5));
  engine.disconnect(ben.client);
  join({.name = "Cy"});
  hangUp(join({.name = "Di"}));
  loop.wait(30s);
  EXPECT_EQ(join({.name = "Eve"}).heard(), "room_full ");

  send(ana, 3, protocol::NewPuzzle{});
  EXPECT_EQ(join({.name = "Eve"}).state.players.at(1).name, "Ben");
  EXPECT_EQ(ana.state.players.back().name, "Eve");
  EXPECT_EQ(join({.name = "Flo"}).heard(), "room_full ");
}

}  // namespace
}  // namespace tileturn::engine
