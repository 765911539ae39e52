#include <algorithm>
#include <clocale>
#include <gmock/gmock.h>

#include "client/terminal/screen/drawing/scene.hpp"
#include "common/base/text.hpp"
#include "tests/unit/client/fixtures.hpp"

namespace tileturn::client {
namespace {

using namespace protocol;
using namespace std::chrono_literals;
using testing::HasSubstr;
using testing::Not;

constexpr Extent usualWindow{24, 80};

struct Layout : testing::Test {
  Welcome welcome = welcomeFor("p1");
  Charset charset = Charset::utf8;
  Overview overview;
  std::optional<Report> sheet;
  int page = 0;
  CommandField field;
  std::optional<Reviewer> reviewer;
  PrivateBoard privateBoard;
  std::vector<ShownSignal> signals;

  void SetUp() override { ASSERT_NE(std::setlocale(LC_CTYPE, "C.UTF-8"), nullptr); }

  Picture draw(Extent window = usualWindow) const {
    Mirror mirror(welcome, {});
    mirror.workshop().apply(overview, {});
    const std::optional room = mirror;
    return layOut(
        {.room = room,
         .invitation = {"BCDF23", "http://tiles.test/r/BCDF23"},
         .shortcuts = privateBoard.copy() != nullptr ? shortcutsOnCopy(mirror) : shortcutsIn(mirror),
         .now = Instant(65s),
         .field = field.isOpen() ? &field : nullptr,
         .reviewer = reviewer ? &*reviewer : nullptr,
         .sheet = sheet,
         .sheetPage = page,
         .tablesPage = page,
         .privateBoard = privateBoard.isOpen() ? &privateBoard : nullptr,
         .signals = signals},
        window, charset);
  }

  // A character to a column, which holds for all but wide ones.
  std::string text(Extent window = usualWindow) const {
    std::vector<std::u32string> rows(window.rows, std::u32string(window.columns, U' '));
    const Picture picture = draw(window);
    for (const Span& span : picture.spans()) {
      const std::u32string characters = decodeUtf8(span.text);
      rows.at(span.start.row).replace(span.start.column, characters.size(), characters);
    }
    std::string all;
    for (const std::u32string& row : rows)
      all += encodeUtf8(row.substr(0, row.find_last_not_of(U' ') + 1)) + '\n';
    return all;
  }

  void expectInsideEveryWindow() const {
    for (int rows = 0; rows <= 36; rows += 3) {
      for (int columns = 0; columns <= 110; columns += 7) {
        const Picture picture = draw({rows, columns});
        for (const Span& span : picture.spans()) {
          ASSERT_LT(span.start.row, rows);
          ASSERT_LE(span.start.column + columnsOf(span.text), columns) << span.text;
          ASSERT_EQ(span.text, printable(span.text));
        }
      }
    }
  }

  void seatFour(const std::string& name) {
    welcome.host = true;
    welcome.state.settings.size = 5;
    welcome.state.board = Board(5);
    welcome.state.clock.limit = 15min;
    welcome.can = hostWelcome(welcome.state).can;
    welcome.state.players.clear();
    for (const char* id : {"p1", "p2", "p3", "p4"}) {
      welcome.state.players.push_back({id, name, true});
      welcome.state.names[id] = name;
      welcome.state.suggestions.push_back({id, {24}});
      welcome.log.emplace_back(MoveEvent{.move = {24}, .player = id});
    }
  }
};

TEST_F(Layout, ShowsTheWholeTable) {
  welcome.state.suggestions = {{"p2", {5}}};
  welcome.state.spectators = 2;
  welcome.log = {PhaseEvent{}, SuggestedEvent{{"p2", {5}}}};
  EXPECT_EQ(text({18, 60}), R"( Tileturn  room BCDF23 · classic 3×3 · round 1         1:05
 Invite others: http://tiles.test/r/BCDF23
 Your turn: 3 moves left.
 ┏━━━━━━━━━━━━━━━━━━━━━━━┓  Moves 0  Home 6/8  Hints 0
 ┃ ╔═════╗╔═════╗╔═════╗ ┃
 ┃ ║  1  ║║  2  ║║  3  ║ ┃  Players 2/4 · 2 watching
 ┃ ╚═════╝╚═════╝╚═════╝ ┃  ▸ Ana  you
 ┃ ╔═════╗       ╔═════╗ ┃    Ben  suggests 5
 ┃ ║  4  ║       ║  6  ║ ┃
 ┃ ╚═════╝       ╚═════╝ ┃  Log
 ┃ ╔═════╗╭─────╮╭─────╮ ┃  Play started.
 ┃ ║  7  ║│  5  ││  8  │ ┃  Ben suggested 5.
 ┃ ╚═════╝╰─ B ─╯╰─────╯ ┃
 ┗━━━━━━━━━━━━━━━━━━━━━━━┛
 Slide a tile with an arrow key, its number or a click.
 Press f to play the plan's 5, g for a turn, w to watch it.
 u undo  h hint  i coach  p pass  Tab plan  ? help  q quit

)");
}

TEST_F(Layout, KeepsTheBoardInATinyAsciiWindow) {
  charset = Charset::ascii;
  welcome.state.suggestions = {{"p2", {5}}};
  EXPECT_EQ(text({7, 21}), R"( Your turn: 3 moves..
 +=================+
 | [ 1] [ 2] [ 3]  |
 | [ 4]      [ 6]  |
 | [ 7]   5 B  8   |
 +=================+
 Room BCDF23. Slide
)");
  EXPECT_THAT(text({6, 21}), HasSubstr("Window too small."));
}

TEST_F(Layout, FitsTheLargestBoardAndEveryKeyInTheUsualWindow) {
  seatFour("Ana");
  for (const char* part :
       {"║ 24  ║", " AAAA ", "13:55 left", "+ add a minute", "q quit", "Ana slid 24 up."}) {
    EXPECT_THAT(text(), HasSubstr(part));
  }
}

TEST_F(Layout, MarksTheLastMovePointingAndVotes) {
  welcome.log = {MoveEvent{.move = {6, Direction::right}, .player = "p2"}};
  welcome.state.votes = {{5, 4200}, {6, 12}};
  signals = {{{.from = "p2", .tile = 8}}, {{.from = "p1", .reaction = Reaction::wait}}};
  for (const char* part : {"→B×12", " ×4k ", " !B ", "Ben points at 8. Ana says: Wait!", "12 for tile 6"})
    EXPECT_THAT(text(), HasSubstr(part));
}

TEST_F(Layout, SetsTheCopyApartAndKeepsTheRealBoardAndEveryKeyInSight) {
  seatFour("Ana");
  ASSERT_TRUE(privateBoard.take(*readRequest("try 24 19"), Mirror(welcome, {})));
  for (const char* part :
       {"░ YOUR COPY ░", "not the real board. Your turn", " Real board ", "24, 19", "q quit"})
    EXPECT_THAT(text(), HasSubstr(part));
  EXPECT_THAT(text(), Not(HasSubstr("┏")));
  expectInsideEveryWindow();
}

TEST_F(Layout, CutsALongNameSoThatItsMoveTakesOneLineOfTheLog) {
  seatFour(repeated("W", 40));
  EXPECT_THAT(text(), HasSubstr("W.. slid 24 up."));
}

TEST_F(Layout, StaysInsideEveryWindowWhateverTheNames) {
  const std::string name = "\x1b[2J👩🏽‍🚀\u202Eשלום\u202C" + repeated("漢", 30);
  seatFour(name);
  welcome.state.players[0].device = false;
  expectInsideEveryWindow();
  field.open("rename " + name + name);
  expectInsideEveryWindow();

  overview = threeTables();
  overview.tables[0].players = welcome.state.players;
  welcome = workshopWelcome();
  expectInsideEveryWindow();
  sheet = {{name}, Board(5), repeated("link", 30), helpFor(Mirror(welcome, {}))};
  expectInsideEveryWindow();
}

TEST_F(Layout, MakesEachTileAndKeyATarget) {
  const Picture picture = draw();
  for (const auto& [label, input] : {std::pair<std::string, Input>{"5", TileClick{5}}, {"undo", 'u'}}) {
    const std::string& wanted = label;
    const auto span = std::find_if(picture.spans().begin(), picture.spans().end(),
                                   [&](const Span& one) { return one.text == wanted; });
    ASSERT_NE(span, picture.spans().end());
    EXPECT_EQ(picture.targetAt(span->start), input);
  }
  EXPECT_EQ(picture.targetAt({0, 0}), std::nullopt);
}

TEST_F(Layout, CountsDownForAnAbsentMover) {
  welcome.state.turn = Turn{"p2", 3, 90s};
  EXPECT_THAT(text(), HasSubstr("Ben is away. The turn passes in 25 seconds."));
  EXPECT_THAT(text(), Not(HasSubstr("┏")));
}

TEST_F(Layout, OffersPlayersToResumeOnceTheHostIsAway) {
  welcome.state.phase = Phase::paused;
  EXPECT_THAT(text(), Not(HasSubstr("resume")));
  welcome.state.hostAway = true;
  welcome.can = commandsOf({"resume"});
  EXPECT_THAT(text(), HasSubstr("Paused. The host is away. You may resume."));
  EXPECT_THAT(text(), HasSubstr("b resume"));
  welcome = welcomeFor("s1", welcome.state);
  EXPECT_THAT(text(), HasSubstr("Paused. The host is away."));
  EXPECT_THAT(text(), Not(HasSubstr("resume")));
}

TEST_F(Layout, MarksASuggestionInAnyScriptThatRunsLeftToRight) {
  welcome.state.suggestions = {{"p2", {5}}};
  for (const auto& [name, initial] :
       {std::pair{"さくら", "さ"}, {"민준", "민"}, {"2pac", "P"}, {"שרה", "*"}}) {
    welcome.state.names["p2"] = name;
    EXPECT_THAT(text(), HasSubstr(std::string(" ") + initial + " "));
    EXPECT_THAT(text({7, 21}), HasSubstr(initial));
  }
}

TEST_F(Layout, KeepsTheCodeAndTheMovesLeftInASmallWindow) {
  seatFour(repeated("W", 40));
  welcome.state.turn = Turn{"p2", 1};
  for (const Extent window : {Extent{14, 40}, Extent{10, 40}, Extent{14, 31}}) {
    EXPECT_THAT(text(window), HasSubstr("oom BCDF23"));
    EXPECT_THAT(text(window), HasSubstr("W..'s turn: 1 move left."));
  }
}

TEST_F(Layout, ShowsTheResultWithEachShare) {
  welcome.state.phase = Phase::ended;
  welcome.state.outcome = Outcome::solved;
  welcome.state.result = RoundResult{4, 2, 1, 65s, Bounds{2, 2}, {{"p1", 3, 0}, {"p2", 1, 1}}};
  for (const char* part : {"Solved!", "4 moves (2 net) in 1 minute 5 seconds", "shortest possible is 2",
                           "Ana  you, 3 moves", "Ben  1 move, 1 hint"}) {
    EXPECT_THAT(text(), HasSubstr(part));
  }
}

TEST_F(Layout, FitsAHostsKeysInEveryPhase) {
  State timeUp = walkingState(0);
  timeUp.walk.reset();
  timeUp.revealed = false;
  State lobby = playingState();
  lobby.phase = Phase::lobby;
  lobby.locked = true;
  for (State state : {lobby, playingState(), timeUp, walkingState(1)}) {
    state.clock.limit = 15min;
    state.players[0].device = false;
    state.workshop = WorkshopPlace{"BCDF23", 8, 3};
    state.help = true;
    for (const char* you : {"p2", "s1"}) {
      welcome = hostWelcome(state, you);
      EXPECT_THAT(text(), HasSubstr("q quit"));
    }
  }
}

TEST_F(Layout, KeepsAPlayersKeysInPlaceAsTheTurnPasses) {
  welcome.can = commandsOf({"slide", "hint", "coach", "pass"});
  EXPECT_THAT(text(), HasSubstr("u undo  h hint  i coach  p pass"));
  welcome.state.turn->player = "p2";
  welcome.can = commandsOf({"suggest"});
  EXPECT_THAT(text(), HasSubstr("u undo  h hint  i coach  p pass"));
}

TEST_F(Layout, FitsAWorkshopsKeysWhateverPhasesItsTablesAreIn) {
  welcome = workshopWelcome();
  welcome.state.next = NamedPuzzle::longer;
  welcome.can = commandsOf({"start", "limit", "pause", "resume", "stop", "extend", "newPuzzle", "walk"});
  for (const Phase phase : {Phase::lobby, Phase::playing, Phase::paused, Phase::ended}) {
    welcome.state.phase = phase;
    EXPECT_THAT(text(), HasSubstr("q quit"));
  }
}

TEST_F(Layout, ShowsEveryLineOfAHostsHelpWholeInTheUsualWindow) {
  for (const Welcome& host : {hostWelcome(), workshopWelcome()}) {
    welcome = host;
    const std::vector<Chapter> help = helpFor(Mirror(welcome, {}));
    sheet = {.help = help};
    std::string pages;
    for (page = 0; page < 5; ++page) pages += text();
    for (const Chapter& chapter : help) {
      for (const Usage& usage : chapter.usages) {
        EXPECT_THAT(pages, HasSubstr(usage.forms + "  "));
        EXPECT_THAT(pages, HasSubstr(say(usage.meaning) + "\n"));
      }
    }
  }
}

TEST_F(Layout, PutsTheNameOfASeatWithNoDeviceOnTheFrame) {
  welcome = hostWelcome();
  welcome.state.players[1].device = false;
  welcome.state.turn = Turn{"p2", 3};
  EXPECT_THAT(text(), HasSubstr("━ Ben ━"));
  EXPECT_THAT(text(), HasSubstr("Ben's turn: 3 moves left. You move for them."));
}

TEST_F(Layout, ShowsTheWalkThroughsOwnBoardAndStep) {
  welcome.state = walkingState(1);
  welcome.state.settings.size = 5;
  for (const char* part : {"The key, step 1 of 2: slide 5 up.", "═ ↑ ═", "▸   1.  5 up", "2.  8 left"}) {
    EXPECT_THAT(text(), HasSubstr(part));
  }
  EXPECT_THAT(text(), Not(HasSubstr("forward")));
  welcome.can = commandsOf({"walk"});
  EXPECT_THAT(text(), HasSubstr("← back  → forward  p play"));
}

TEST_F(Layout, ListsAWorkshopsTablesPageByPage) {
  welcome = workshopWelcome();
  overview = threeTables();
  overview.tables[1].care = TableCare{.help = true};
  EXPECT_THAT(text(), HasSubstr(R"(
 Table  State     Moves Hints   To go  Players, (away)
     1  idle 1:05     4     1       2  ▸Ana, Ben
     2  idle 1:05     4     1       2  HELP ▸Cy, (Ana)
     3  empty
)"));
  EXPECT_THAT(text(), HasSubstr("Help is wanted at table 2."));
  for (int number = 4; number <= 100; ++number) overview.tables.push_back({.table = number});
  page = -1;
  EXPECT_THAT(text(), HasSubstr("100  empty"));
  EXPECT_THAT(text(), HasSubstr("page 7 of 7"));
}

TEST_F(Layout, HintsAtTheCommandBeingTyped) {
  welcome = workshopWelcome();
  field.open("table 2 li");
  EXPECT_THAT(text(), HasSubstr(": table 2 li\n   limit 15m, limit none"));
}

TEST_F(Layout, AReviewOfAnyLengthFitsAndMarksItsStep) {
  for (const int moves : {0, 1, 40, 3000}) {
    Review review{.round = {.start = Board(5)}, .distances = {{0, 0}}, .exact = false};
    for (int number = 1; number <= moves; ++number) {
      review.round.moves.push_back({.move = {24}, .player = "p1"});
      review.distances.push_back({1, number % 150});
      review.marks.emplace_back();
    }
    reviewer.emplace(review, moves / 2);
    expectInsideEveryWindow();
    reviewer->press('a');
    expectInsideEveryWindow();
    EXPECT_THAT(text(), testing::AllOf(HasSubstr("estimated"), HasSubstr("^")));
  }
}

}  // namespace
}  // namespace tileturn::client
