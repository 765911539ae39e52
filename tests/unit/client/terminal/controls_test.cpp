#include <gmock/gmock.h>

#include "tests/unit/client/terminal/asking.hpp"

namespace tileturn::client {
namespace {

using namespace protocol;
using testing::ElementsAre;

TEST(Controls, SuggestOutOfTurn) {
  EXPECT_EQ(lineGives("5", welcomeFor("p2")), command(Suggest{5, 1}));
  EXPECT_EQ(lineGives("left", welcomeFor("p2")), command(Suggest{6, 1}));
  EXPECT_EQ(lineGives("up", welcomeFor("p2", playingState("1 2 3/4 5 6/7 0 8"))), "No tile can go up.");
}

TEST(Controls, MoveAsHelperOnlyForASeatWithNoDevice) {
  Welcome host = welcomeFor("p2");
  host.host = true;
  EXPECT_EQ(lineGives("5", host), command(Suggest{5, 1}));
  host.state.players[0].device = false;
  EXPECT_EQ(lineGives("5", host), command(Slide{{.at = 1, .helper = true}, 5}));
}

TEST(Controls, GiveUpTheSeatOnQuittingButDoNotWaitForever) {
  ScriptedSession script;
  script.admit();
  Controls controls(script.session, "Ana");
  controls.quit();
  EXPECT_THAT(script.takeSent(), ElementsAre(command(Leave{})));
  EXPECT_FALSE(controls.exit());
  script.pass(Controls::timeToLeave);
  EXPECT_TRUE(controls.exit());
}

TEST(Controls, GiveUpASeatWhoseWelcomeIsStillOnItsWay) {
  ScriptedSession script;
  Controls controls(script.session, "Ana");
  controls.quit();
  EXPECT_FALSE(controls.exit());
  script.admit();
  EXPECT_FALSE(controls.exit());
  EXPECT_THAT(script.takeSent(), ElementsAre(command(Leave{})));
  script.receive(Reply{1});
  EXPECT_TRUE(controls.exit());
}

TEST(Controls, GiveUpASeatThatAWatcherHasJustAskedFor) {
  ScriptedSession script;
  script.admit(welcomeFor("p3"));
  Controls controls(script.session, "Cy");
  script.session.submit(Sit{"Cy"});
  controls.quit();
  EXPECT_FALSE(controls.exit());
  script.takeSent();
  State seated = playingState();
  seated.players.push_back({"p3", "Cy", true});
  script.receive(Update{.state = seated, .cause = Cause{"p3", 1}}, playingState());
  EXPECT_FALSE(controls.exit());
  EXPECT_THAT(script.takeSent(), ElementsAre(encode(Command{2, Leave{}})));
}

TEST(Controls, WaitForAWelcomeOnlyBrieflyAndOnlyForASeat) {
  ScriptedSession player;
  Controls patient(player.session, "Ana");
  patient.quit();
  player.pass(Controls::timeToLeave);
  EXPECT_TRUE(patient.exit());

  Controls insistent(player.session, "Ana");
  insistent.quit(Exit::interrupted);
  insistent.quit(Exit::interrupted);
  EXPECT_TRUE(insistent.exit());

  ScriptedSession watcher({Join{.role = Role::spectator}});
  Controls watching(watcher.session, "Cy");
  watching.quit();
  EXPECT_TRUE(watching.exit());
}

}  // namespace
}  // namespace tileturn::client
