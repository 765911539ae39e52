#include "common/puzzle/starts.hpp"
#include "protocol/codec.hpp"
#include "tests/unit/server/room/test_room.hpp"

namespace tileturn::room {
namespace {

using protocol::NamedPuzzle;
using protocol::NewPuzzle;
using protocol::SeriesPlace;

SettingsChange lesson() {
  SettingsChange change = tabletop();
  change.title = "4B";
  change.series =
      std::vector<SettingsChange>{{.puzzle = NamedPuzzle::easy, .timeLimit = 60s, .hints = false},
                                  {},
                                  {.rules = protocol::RuleSet::classic, .puzzle = classic().puzzle}};
  return change;
}

TEST(Series, EachRoundIsLaidOverTheRoomsSettingsAndNotOverTheLastRounds) {
  TestRoom room(lesson(), {"Ana"});
  EXPECT_TRUE(room.state().start == easyLayout() && !room.state().settings.hints && !room.state().next);
  EXPECT_EQ(room.state().series, (SeriesPlace{1, 3}));
  room.accepts("Host", NewPuzzle{});
  room.accepts("Host", protocol::Start{});
  EXPECT_TRUE(room.state().start == longerLayout() && room.state().settings.hints);
  EXPECT_EQ(room.state().settings.timeLimit, 900s);
  room.accepts("Host", NewPuzzle{});
  EXPECT_TRUE(room.state().series == (SeriesPlace{3, 3}) && room.state().settings.size == 4);
  room.accepts("Host", NewPuzzle{});
  EXPECT_TRUE(!room.state().series && room.state().round == 4 && room.state().settings.title == "4B");
}

TEST(Series, NothingOfALaterRoundCanBeSeen) {
  SettingsChange other = lesson();
  (**other.series)[1] = {.puzzle = NamedPuzzle::easy, .turnLength = 9};
  EXPECT_TRUE(TestRoom(lesson(), {"Ana"}).state() == TestRoom(other, {"Ana"}).state());
}

TEST(Series, ADetourKeepsThePlaceAndOnlyItsLastingSettingsLast) {
  TestRoom room(lesson(), {"Ana"});
  room.accepts("Host", NewPuzzle{.again = true});
  room.accepts("Host", NewPuzzle{{.turnLength = 1, .privateLogs = true}});
  room.accepts("Host", protocol::Adjust{.signals = false, .title = "5C"});
  EXPECT_EQ(room.state().series, (SeriesPlace{1, 3}));
  room.accepts("Host", NewPuzzle{});
  const protocol::Settings settings = room.state().settings;
  EXPECT_TRUE(settings.turnLength == 3 && settings.privateLogs && !settings.signals &&
              settings.title == "5C");

  NewPuzzle ending;
  ending.settings.series.emplace();
  room.accepts("Host", ending);
  EXPECT_FALSE(room.state().series);
}

TEST(Series, AStandInDealsTheNextRoundButCannotChangeWhatLasts) {
  TestRoom room(lesson(), {"Ana"}, TestRoom::From::lobby);
  room.drop("Host");
  room.wait(1min);
  for (const SettingsChange& change : {SettingsChange{.seats = 2}, {.title = "Mine"}, lesson()})
    EXPECT_THAT(room.send("Ana", NewPuzzle{change}), StartsWith("not_allowed"));
  room.accepts("Ana", NewPuzzle{});
  EXPECT_EQ(room.state().series, (SeriesPlace{2, 3}));
}

TEST(Series, IsCheckedWholeBeforehand) {
  const auto refusalOf = [](std::vector<SettingsChange> rounds) {
    return say(prepare({}, {.series = std::move(rounds)}, {.isWorkshop = true}).error().message);
  };
  EXPECT_THAT(refusalOf({}), HasSubstr("from 1 to 20 rounds, not 0"));
  EXPECT_THAT(refusalOf(std::vector<SettingsChange>(21)), HasSubstr("not 21"));
  EXPECT_THAT(refusalOf({lesson()}), HasSubstr("of its own"));
  EXPECT_THAT(refusalOf({{}, {.size = 3, .puzzle = protocol::AtDistance{40}}}),
              StartsWith("Round 2 of the series: \"distance\""));
  EXPECT_THAT(refusalOf({{.startOn = protocol::StartOn::firstMove}}), HasSubstr("one clock"));
}

TEST(Series, CanBePreparedAgainUnderAnotherTitle) {
  auto rounds = prepare({}, lesson(), {})->series;
  SettingsChange again = *protocol::decodeRoomRequest(protocol::encode(changeGiving(rounds)));
  again.title = "5C";
  for (auto& round : rounds) round.settings.title = "5C";
  EXPECT_TRUE(prepare({}, again, {})->series == rounds);
}

TEST(FewerSeats, FillSoonerAndNeverUnseatAnyone) {
  SettingsChange pairs = tabletop();
  pairs.seats = 2;
  TestRoom room(pairs, {"Ana", "Ben"});
  EXPECT_THAT(room.join("Cy"), StartsWith("room_full"));
  EXPECT_THAT(room.send("Host", NewPuzzle{{.seats = 1}}), HasSubstr("2 people are seated"));
  room.accepts("Host", NewPuzzle{{.seats = 3}});
  EXPECT_EQ(room.join("Cy"), "ok");
}

TEST(Namesakes, OnlyThoseWhoSitOrHavePlayedKeepAName) {
  TestRoom room(tabletop(), {"Ana", "Ben", "Cy"});
  const auto rename = [&](const char* who, const char* name) {
    room.accepts(who, protocol::Rename{name});
    return room.state().names.at(who);
  };
  room.slides("Ana", {5});
  room.accepts("Ana", protocol::Leave{});
  EXPECT_EQ(rename("Ben", "ana"), "ana (2)");
  EXPECT_EQ(rename("Cy", "Ana (2)"), "Ana (2) (2)");
  EXPECT_EQ(room.state().players.at(0).name, "ana");
  room.accepts("Ben", protocol::Leave{});
  EXPECT_EQ(rename("Cy", "ANA"), "ANA (2)");
  room.accepts("Ben", protocol::Sit{"ana"});
  EXPECT_EQ(room.state().names.at("Ben"), "ana (3)");
}

}  // namespace
}  // namespace tileturn::room
