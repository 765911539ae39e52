#include <gmock/gmock.h>

#include "tests/unit/client/fixtures.hpp"

namespace tileturn::client {
namespace {

using namespace protocol;
using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::HasSubstr;
using Notices = std::vector<Notice>;

struct Joining : testing::Test, ScriptedSession {};

struct InRoom : testing::Test, ScriptedSession {
  InRoom() {
    admit();
    session.takeNotices();
  }
};

TEST_F(Joining, SendsNoCommandBeforeTheWelcomeAndNumbersAboveItsLastId) {
  link.listener->opened();
  EXPECT_THAT(takeSent(), ElementsAre(encode(Join{.name = "Ana"})));
  receive(Welcome{.you = "p1", .lastId = 41, .state = playingState()});
  session.submit(Undo{});
  EXPECT_EQ(session.takeNotices(), Notices{Joined{}});
  EXPECT_THAT(takeSent(), ElementsAre(encode(Command{42, Undo{}})));
}

TEST_F(Joining, DoesNotRetryAFirstConnection) {
  loseAndRetry();
  EXPECT_EQ(session.takeNotices(), Notices{Failed{"Cannot connect to the room: end of file."}});
  EXPECT_EQ(link.timesOpened, 1);
}

TEST_F(Joining, GivesUpOnASilentServer) {
  pass(Session::timeToJoin);
  EXPECT_EQ(session.takeNotices(), Notices{Failed{"Cannot connect to the room: no answer in time."}});
}

TEST_F(Joining, OffersWatchingAtAFullTableForAsLongAsItTakes) {
  receive(Error{{}, {ErrorCode::roomFull, verbatim("Full.")}});
  pass(1h);
  EXPECT_EQ(session.takeNotices(), Notices{TableFull{}});
  session.watchInstead();
  link.listener->opened();
  EXPECT_THAT(takeSent(), ElementsAre(HasSubstr(R"("role":"spectator")")));
}

TEST(Returning, TriesTheNextJoinOnlyWhileOneIsLeft) {
  ScriptedSession script({Join{.token = "old"}, Join{.name = "Ana"}});
  script.receive(Error{{}, {ErrorCode::badToken, verbatim("No.")}});
  EXPECT_THAT(script.takeSent(), ElementsAre(encode(Join{.name = "Ana"})));
  script.receive(Error{{}, {ErrorCode::badToken, verbatim("No.")}});
  EXPECT_EQ(script.session.takeNotices(), Notices{Failed{"No."}});
}

TEST(Returning, ArrivesAsAWatcherIfTheLastSeatGoesMeanwhile) {
  ScriptedSession script({Join{.name = "Cy", .token = "old"}});
  script.admit(welcomeFor("p3"));
  EXPECT_THAT(script.takeSent(), ElementsAre(encode(Command{1, Sit{"Cy"}})));
  EXPECT_EQ(script.session.takeNotices(), Notices{});
  script.receive(Error{1, {ErrorCode::roomFull, verbatim("Full.")}});
  EXPECT_EQ(script.session.takeNotices(),
            (Notices{Joined{}, Refused{{ErrorCode::roomFull, verbatim("Full.")}}}));
}

TEST_F(InRoom, SettlesOnEachKindOfAnswerButNotOnAnothers) {
  for (int count = 0; count < 3; ++count) session.submit(Undo{});
  receive(Reply{1});
  receive(Error{2, {ErrorCode::stale, verbatim("Too late.")}});
  receive(Update{.cause = Cause{"p2", 3}}, State{});
  EXPECT_FALSE(session.isSettled());
  receive(Update{.cause = Cause{"p1", 3}}, State{});
  EXPECT_TRUE(session.isSettled());
  EXPECT_EQ(session.takeNotices(),
            (Notices{Refused{{ErrorCode::stale, verbatim("Too late.")}}, Changed{}, Changed{}}));
}

TEST_F(InRoom, ReturnsByItsTokenAndKeepsTheBoardMeanwhile) {
  loseAndRetry();
  EXPECT_TRUE(session.mirror().has_value());
  link.listener->opened();
  EXPECT_THAT(takeSent(), ElementsAre(encode(Join{.token = "secret"})));
}

TEST_F(InRoom, ResendsOnlyWhatWasNotStored) {
  session.submit(Hint{});
  session.submit(Pass{});
  session.submit(Slide{{.at = 1}, 5});
  loseAndRetry();
  session.submit(Undo{});
  admit({.you = "p1", .lastId = 2, .state = playingState()});
  EXPECT_THAT(takeSent(), ElementsAre(encode(Command{3, Slide{{.at = 1}, 5}}), encode(Command{4, Undo{}})));
  EXPECT_EQ(session.takeNotices(), (Notices{ConnectionLost{}, Rejoined{}, Unconfirmed{"hint"}}));
}

State atVersion(Version version) {
  State state = playingState();
  state.version = version;
  return state;
}

TEST_F(InRoom, SettlesByLastIdWhatTheServerCouldNotVouchFor) {
  for (const Version at : {1, 2, 3}) session.submit(Slide{{.at = at}, 5});
  receive(Error{{}, {ErrorCode::unavailable, verbatim("Storage failed.")}});
  link.listener->closed("closed", 1013);
  pass(Backoff::longest);
  admit({.you = "p1", .lastId = 2, .state = atVersion(3)});
  EXPECT_THAT(takeSent(), ElementsAre(encode(Command{3, Slide{{.at = 3}, 5}})));
  EXPECT_EQ(session.takeNotices(), (Notices{Refused{{ErrorCode::unavailable, verbatim("Storage failed.")}},
                                            ConnectionLost{}, Rejoined{}}));
}

TEST_F(InRoom, TakesBackMovesThatWereOvertakenThoughALaterOneWouldFit) {
  for (const Version at : {1, 2}) session.submit(Slide{{.at = at}, 5});
  loseAndRetry();
  admit({.you = "p1", .state = atVersion(2)});
  EXPECT_THAT(takeSent(), ElementsAre());
  EXPECT_EQ(session.takeNotices().back(),
            Notice(TakenBack{2, "Play moved on while the connection was lost."}));
}

TEST_F(InRoom, GivesTheFirstReasonForARunOfRefusedMoves) {
  for (const Version at : {1, 2, 3}) session.submit(Slide{{.at = at}, 5});
  receive(Error{1, {ErrorCode::wrongPhase, verbatim("Paused.")}});
  for (const CommandId id : {2, 3}) receive(Error{id, {ErrorCode::stale, verbatim("Too late.")}});
  EXPECT_EQ(session.takeNotices(), (Notices{TakenBack{3, "Paused."}}));
  EXPECT_TRUE(session.isSettled());
}

TEST_F(InRoom, TakesANewIdInTheSameRoomForANewPersonAndNoMove) {
  State state = playingState();
  state.players[0] = {"p3", "Cy", true};
  state.names["p3"] = "Cy";
  session.submit(Sit{"Cy"});
  loseAndRetry();
  admit(welcomeFor("p3", state));
  EXPECT_EQ(session.takeNotices(), (Notices{ConnectionLost{}, Rejoined{}}));
  EXPECT_THAT(takeSent(), ElementsAre());
  EXPECT_EQ(session.name(), "Cy");
}

struct Solo : testing::Test, ScriptedSession {
  State state = playingState();

  Solo() {
    state.settings.startOn = StartOn::firstMove;
    state.players.pop_back();
    state.clock.running = false;
    admit(welcomeFor("p1", state));
  }

  void expectSlideAt(CommandId id, Millis elapsed) {
    session.submit(Slide{{}, 5});
    EXPECT_THAT(takeSent(), testing::Contains(encode(Command{id, Slide{{.elapsed = elapsed}, 5}})));
  }
};

TEST_F(Solo, TimesUnansweredMovesFromTheFirstAndLeavesOutAnOutage) {
  pass(2s);
  expectSlideAt(1, 0s);
  pass(1500ms);
  expectSlideAt(2, 1500ms);
  loseAndRetry();
  state.clock = {.elapsed = 9s, .running = true};
  admit({.you = "p1", .lastId = 2, .state = state});
  pass(1s);
  expectSlideAt(3, 2500ms);
}

TEST_F(Solo, StartsNoStopwatchAtARefusedMove) {
  expectSlideAt(1, 0s);
  receive(Error{1, {ErrorCode::stale, verbatim("No.")}});
  pass(3s);
  expectSlideAt(2, 0s);
}

TEST_F(InRoom, TellsWhatHappenedWhileItWasAway) {
  receive(Update{.events = {PhaseEvent{}}}, State{});
  loseAndRetry();
  admit({.you = "p1", .state = playingState(), .log = {PhaseEvent{}, EndedEvent{}}});
  EXPECT_EQ(session.takeNotices().back(), Notice(Rejoined{{EndedEvent{}}}));
}

TEST_F(InRoom, DropsWhatWasMeantForTheOldTableWhenMoved) {
  session.submit(Slide{{.at = 1}, 5});
  takeSent();
  receive(Welcome{.you = "p1", .token = "secret", .state = playingState(), .room = "BCTAB2"});
  EXPECT_EQ(session.takeNotices(), Notices{Moved{}});
  session.submit(Undo{});
  EXPECT_THAT(takeSent(), ElementsAre(encode(Command{2, Undo{}})));
}

TEST_F(InRoom, LearnsOnReturningThatItWasMoved) {
  session.submit(Slide{{.at = 1}, 5});
  loseAndRetry();
  admit({.you = "p3", .state = playingState(), .log = {PhaseEvent{}}, .room = "BCTAB2"});
  EXPECT_EQ(session.takeNotices(), (Notices{ConnectionLost{}, Rejoined{{}, true}, Moved{}}));
  EXPECT_THAT(takeSent(), ElementsAre());
}

TEST_F(InRoom, PingsAQuietLinkOnceAndDropsADeadOne) {
  pass(Session::silenceBeforePing);
  pass(1s);
  EXPECT_THAT(takeSent(), ElementsAre(encode(Command{1, Ping{}})));
  EXPECT_TRUE(session.isSettled());
  receive(Reply{1});
  pass(Session::silenceBeforeDrop - 1s);
  EXPECT_TRUE(session.isOnline());
  pass(1s);
  EXPECT_EQ(session.takeNotices(), Notices{ConnectionLost{}});
  EXPECT_EQ(link.listener, nullptr);
}

TEST_F(InRoom, WaitsLongerAfterEachFailureUpToABound) {
  std::vector<Millis> waits;
  for (int attempt = 0; attempt < 10; ++attempt) {
    receive(Error{{}, {ErrorCode::unavailable, verbatim("Try again.")}});
    if (link.listener != nullptr) link.listener->closed("end of file", 1013);
    for (waits.emplace_back(); link.listener == nullptr; waits.back() += 1ms) pass(1ms);
  }
  EXPECT_LE(waits.front(), Backoff::first);
  EXPECT_GE(waits.back(), Backoff::longest / 2);
  EXPECT_THAT(waits, testing::Each(testing::Le(Backoff::longest)));
}

TEST(Session, GivesUpWhenThereIsNoPlaceToReturnTo) {
  for (const ErrorCode code : {ErrorCode::replaced, ErrorCode::badToken, ErrorCode::noSuchRoom}) {
    ScriptedSession script;
    script.admit();
    script.loseAndRetry();
    script.receive(Error{{}, {code, verbatim("No.")}});
    script.pass(1h);
    EXPECT_EQ(script.session.takeNotices().back(), Notice(Failed{"No."}));
    EXPECT_EQ(script.link.timesOpened, 2);
  }
}

TEST_F(InRoom, TakesTheCloseCodeAloneAsBeingReplaced) {
  link.listener->closed("closed", static_cast<int>(CloseCode::replaced));
  pass(1h);
  EXPECT_EQ(link.timesOpened, 1);
}

TEST_F(InRoom, StaysUnderTheRateLimit) {
  for (int count = 0; count < 1000; ++count) session.submit(Undo{});
  EXPECT_EQ(takeSent().size(), limits::messages.burst / 2);
  pass(1s);
  EXPECT_EQ(takeSent().size(), Seconds(1) / limits::messages.interval);
}

TEST_F(InRoom, PassesOverUnknownMessagesButNotUnreadableOnes) {
  link.listener->received(R"({"type":"confetti"})");
  EXPECT_TRUE(session.isOnline());
  link.listener->received("<html>");
  EXPECT_THAT(std::get<Failed>(session.takeNotices().back()).message, HasSubstr("not Tileturn's"));
}

}  // namespace
}  // namespace tileturn::client
