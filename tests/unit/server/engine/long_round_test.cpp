#include <gmock/gmock.h>

#include "server/engine/requests/reviews.hpp"
#include "tests/unit/server/engine/world.hpp"

namespace tileturn::engine {
namespace {

using namespace std::chrono_literals;

struct LongRound : testing::Test, Stage<ManualSolver> {
  // Sliding one tile to and fro.
  TestPeer& play(int moves, protocol::SettingsChange settings = {}) {
    settings.size = 3;
    settings.startOn = protocol::StartOn::firstMove;
    makeRoom(ports, settings, [&](const auto& made) { room = *made; });
    loop.runTasks();
    TestPeer& ana = joinAt(room.code, {.name = "Ana", .hostToken = room.hostToken});
    for (int count = 0; count < moves; ++count) {
      loop.skip(10ms);
      send(ana, ++id, slide(1));
    }
    return ana;
  }

  Reviews::Standing review(const std::string& code) {
    Reviews::Standing standing;
    reviews.ask(*RoomCode::parse(code), 1, [&](const Reviews::Standing& told) { standing = told; });
    loop.runTasks();
    return standing;
  }

  void answerSearches() {
    for (; !solver.keySearches.empty(); loop.runTasks()) {
      for (const Solver::Job& job : std::exchange(solver.keySearches, {})) {
        const Route fromStart{{5, 6, 3, 2, 1, 4, 7, 8}, 8};
        const Route fromNext{{1, 5, 6, 3, 2, 1, 4, 7, 8}, 9};
        const auto* first = std::get_if<room::RouteQuestion>(&job.question);
        const bool isStart = first != nullptr
                                 ? first->start == longerLayout()
                                 : std::get<room::RoutesQuestion>(job.question).start != longerLayout();
        const Route& route = isStart ? fromStart : fromNext;
        job.done(first != nullptr ? room::Answer(route) : room::Answer(room::Routes{route}));
      }
    }
  }

  protocol::CreatedRoom room;
  protocol::CommandId id = 0;
  Reviews reviews{ports, loop};
};

TEST_F(LongRound, EachWelcomeHasThisRoundsWholeLog) {
  TestPeer& ana = play(998);
  const auto expectWhole = [&] {
    EXPECT_EQ(joinAt(room.code, {protocol::Role::spectator}).welcome.log,
              engine.find(*RoomCode::parse(room.code))->game().round.log);
  };
  expectWhole();
  send(ana, ++id, protocol::NewPuzzle{});
  for (int count = 0; count < 502; ++count) {
    loop.skip(10ms);
    send(ana, ++id, slide(5));
    if (count == 0 || count > 495) expectWhole();
  }
}

TEST_F(LongRound, AWalkAlongItAndADealOfManySlidesStoreLittle) {
  TestPeer& ana = play(600);
  send(ana, ++id, protocol::Stop{});
  send(ana, ++id, protocol::Walk{600, protocol::WalkRoute::played});
  EXPECT_EQ(ana.state.walk.value().tiles, Tiles(600, 1));
  const auto& records = log.rooms[room.code];
  EXPECT_TRUE(room::firstOf<room::WalkOpened>(records.back().events)->way.tiles.empty());

  send(ana, ++id, protocol::NewPuzzle{{.puzzle = protocol::SlidesFromTarget{Tiles(3001, 8)}}});
  EXPECT_TRUE(room::firstOf<room::PuzzleDealt>(records.back().events)->setup.puzzle ==
              protocol::PuzzleChoice(protocol::SlidesFromTarget{{8}}));
}

TEST_F(LongRound, ItsClockStoppedWhenTheServerDid) {
  play(1);
  loop.wait(150s);
  // A crash, and a server that has run for a day before anyone looks.
  Stage<ManualSolver> next;
  next.log.rooms = log.rooms;
  next.log.groups = log.groups;
  next.loop.skip(loop.now().time_since_epoch());
  Engine restarted(next.ports);
  next.loop.wait(24h);
  restarted.visit(*RoomCode::parse(room.code), [](const auto& /*room*/) {});
  next.loop.runTasks();
  EXPECT_EQ(restarted.find(*RoomCode::parse(room.code))->game().round.clock.read(next.loop.now()),
            (protocol::ClockReading{150s, std::nullopt, false}));
}

TEST_F(LongRound, TheReviewCountsAsTheResultDoes) {
  TestPeer& ana = play(4);
  send(ana, ++id, protocol::Undo{});
  send(ana, ++id, protocol::Coach{});
  solver.searches.at(0).done(room::Answer(room::Coaching{}));
  send(ana, ++id, protocol::Stop{});
  review(room.code);
  answerSearches();
  const auto done = std::get<std::shared_ptr<const protocol::Review>>(review(room.code));
  EXPECT_EQ(done->round.moves.size(), 5);
  EXPECT_TRUE(ana.state.result->moves == 3 && ana.state.result->hints == 1);
  EXPECT_TRUE(done->players.at(0).moves == 3 && done->players.at(0).hints == 1);
  std::vector<std::string> sentences;
  for (const Phrase& sentence : done->sentences) sentences.push_back(tileturn::say(sentence));
  EXPECT_THAT(sentences.at(0), testing::HasSubstr("after 3 moves"));
  EXPECT_THAT(sentences, testing::Contains(testing::StartsWith("Step 1 was the first")));
}

TEST_F(LongRound, ItsReviewIsSurveyedInPartsThatJoinUp) {
  TestPeer& ana = play(1003);
  send(ana, ++id, protocol::Stop{});
  solver.keySearches.clear();
  EXPECT_EQ(std::get<protocol::ReviewProgress>(review(room.code)).done, 0);
  EXPECT_EQ(solver.keySearches.size(), 4);
  answerSearches();
  const auto done = std::get<std::shared_ptr<const protocol::Review>>(review(room.code));
  ASSERT_EQ(done->distances.size(), 1004);
  for (int position = 0; position < 1004; ++position)
    EXPECT_EQ(done->distances[position], (protocol::Bounds{8 + position % 2, 8 + position % 2}));
}

TEST_F(LongRound, AHundredTablesReviewsAreEachReadOnce) {
  std::vector<std::string> codes;
  for (int count = 0; count < 100; ++count) {
    TestPeer& ana = play(3);
    send(ana, ++id, protocol::Stop{});
    codes.push_back(room.code);
  }
  for (const std::string& code : codes) EXPECT_EQ(review(code).index(), 0);
  answerSearches();
  for (const std::string& code : codes) EXPECT_EQ(review(code).index(), 1);
  EXPECT_EQ(log.readings, 100);
}

}  // namespace
}  // namespace tileturn::engine
