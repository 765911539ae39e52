#include "server/solving/answers.hpp"
#include "tests/unit/server/engine/world.hpp"

// Two rooms that differ only in their secrets, on the real engine, codec and solver, with the same clock and
// entropy.
namespace tileturn::engine {
namespace {

using namespace std::chrono_literals;
using protocol::PuzzleChoice;
using protocol::SlidesFromTarget;

struct InstantSolver : Solver {
  void submit(Job job) override { job.done(solving::answer(job.question, random, {}, {}).value()); }

  Random random{1};
};

enum class Kind { room, workshop };

// A host, two players and a spectator.
class Session : Stage<InstantSolver> {
 public:
  Session(Kind kind, int size, const PuzzleChoice& puzzle) {
    const protocol::SettingsChange settings{
        .rules = protocol::RuleSet::tabletop, .size = size, .puzzle = puzzle};
    protocol::CreatedRoom made;
    const auto keep = [&](const auto& result) { made = *result; };
    kind == Kind::room ? makeRoom(ports, settings, keep) : makeWorkshop(ports, {settings, 2}, keep);
    loop.runTasks();
    joinAt(made.code, {.role = protocol::Role::spectator, .hostToken = made.hostToken});
    joinAt(made.code, {.name = "Ana"});
    joinAt(made.code, {.name = "Ben"});
    joinAt(made.code, {.role = protocol::Role::spectator});
    code_ = made.code;
  }

  void host(const protocol::Action& action) { send(peers[0], ++lastId_, action); }

  void pry() {
    for (std::size_t member = 1; member < peers.size(); ++member) {
      for (const protocol::Action& action : std::vector<protocol::Action>{
               protocol::Preview{}, protocol::Key{}, protocol::Reveal{}, protocol::Walk{1}})
        send(peers[member], ++lastId_, action);
    }
  }

  void playToTheLimit() {
    host(protocol::Start{});
    send(peers[1], ++lastId_, protocol::Hint{});
    send(peers[1], ++lastId_, protocol::Undo{});
    send(peers[1], ++lastId_, protocol::Hint{});
    send(peers[2], ++lastId_, protocol::Hint{});
    EXPECT_EQ(peers[1].state.hints, 3);
    loop.wait(15min);
    EXPECT_EQ(peers[1].state.outcome, protocol::Outcome::timeUp);
    joinAt(code_, {.role = protocol::Role::spectator});
  }

  std::string sentToOthers() const {
    std::string bytes;
    for (std::size_t member = 1; member < peers.size(); ++member) bytes += peers[member].transcript;
    return bytes;
  }

 private:
  std::string code_;
  protocol::CommandId lastId_ = 0;
};

TEST(Secrecy, DifferentStartsSendTheSameBytesUntilTheRoundBegins) {
  for (const Kind kind : {Kind::room, Kind::workshop}) {
    Session one(kind, 3, protocol::NamedPuzzle::easy);
    Session other(kind, 3, protocol::AtDistance{25});
    for (Session* session : {&one, &other}) {
      session->host(protocol::Preview{});
      session->host(protocol::Key{});
      session->pry();
    }
    EXPECT_EQ(one.sentToOthers(), other.sentToOthers());
    for (Session* session : {&one, &other}) session->host(protocol::Start{});
    EXPECT_NE(one.sentToOthers(), other.sentToOthers());
  }
}

// Half a lap of the last corner, one way or the other, makes the same start.
TEST(Secrecy, DifferentKeysSendTheSameBytesUntilTheReveal) {
  for (const Kind kind : {Kind::room, Kind::workshop}) {
    for (const int size : {3, 4, 5}) {
      const Tile left = size * size - 1;
      const Tile above = left + 1 - size;
      const Tile corner = above - 1;
      Session one(kind, size, SlidesFromTarget{{left, corner, above, left, corner, above}});
      Session other(kind, size, SlidesFromTarget{{above, corner, left, above, corner, left}});
      for (Session* session : {&one, &other}) {
        session->host(protocol::Key{});
        session->playToTheLimit();
        session->host(protocol::Walk{1, protocol::WalkRoute::played});
        session->pry();
      }
      EXPECT_EQ(one.sentToOthers(), other.sentToOthers());
      for (Session* session : {&one, &other}) session->host(protocol::Reveal{});
      EXPECT_NE(one.sentToOthers(), other.sentToOthers());
    }
  }
}

TEST(OwnPuzzle, OfOneTableIsNoneThatTheClassHasOrGetsNext) {
  Stage<InstantSolver> stage;
  protocol::CreatedRoom made;
  makeWorkshop(stage.ports, {{.size = 3, .puzzle = protocol::AtDistance{2}}, 1},
               [&](const auto& result) { made = *result; });
  stage.loop.runTasks();
  TestPeer& host = stage.joinAt(made.code, {.role = protocol::Role::spectator, .hostToken = made.hostToken});
  const auto startAt = [&](const std::string& code) {
    return stage.engine.find(*RoomCode::parse(code))->room().secrets.puzzle.start;
  };
  // Only four boards are two moves from the target, and `easy` is one.
  for (protocol::CommandId id = 1; id < 60; id += 2) {
    stage.send(host, id, protocol::NewPuzzle{}, 1);
    const Board own = startAt(made.tables[0]);
    EXPECT_TRUE(own != startAt(made.code) && own != easyLayout());
    stage.send(host, id + 1, protocol::NewPuzzle{});
    EXPECT_NE(startAt(made.code), own);
  }
}

}  // namespace
}  // namespace tileturn::engine
