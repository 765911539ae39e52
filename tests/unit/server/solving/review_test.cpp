#include "server/room/review/review.hpp"

#include <algorithm>
#include <gtest/gtest.h>

#include "common/puzzle/starts.hpp"
#include "common/solver/method.hpp"
#include "server/solving/answers.hpp"
#include "tests/unit/boards.hpp"

namespace tileturn::solving {
namespace {

// Shares nothing with the solver but the board: depth first, cut off by the tiles' distances from home.
bool isWithin(const Board& board, int moves, Tile last = gapTile) {
  if (board.manhattanDistance() > moves) return false;
  if (board.isSolved()) return true;
  for (const Direction direction : directions) {
    Board next = board;
    const auto tile = next.slide(direction);
    if (tile && tile != last && isWithin(next, moves - 1, *tile)) return true;
  }
  return false;
}

int trueDistance(const Board& board) {
  int moves = board.manhattanDistance();
  while (!isWithin(board, moves)) moves += 2;
  return moves;
}

protocol::RoundLog wander(const Board& start, int moves, Random& random) {
  protocol::RoundLog round{1, start, protocol::Outcome::stopped};
  for (Board board = start; std::ssize(round.moves) < moves && !(board.isSolved() && !round.moves.empty());) {
    const Direction direction = directions.at(random.below(directions.size()));
    if (const auto tile = board.slide(direction))
      round.moves.push_back({.move = {*tile, direction}, .player = "p1"});
  }
  return round;
}

protocol::Review reviewOf(const protocol::RoundLog& round, Random& random) {
  room::ProgressQuestion moves{round.start};
  for (const protocol::MoveEvent& event : round.moves) moves.tiles.push_back(event.move.tile);
  room::Routes routes{std::get<Route>(answer(room::RouteQuestion{round.start}, random, {}, {}).value())};
  for (const std::vector<Board> positions = room::positionsIn(round); routes.size() < positions.size();) {
    const room::RoutesQuestion rest{positions[routes.size() - 1],
                                    routes.back(),
                                    {moves.tiles.begin() + std::ssize(routes) - 1, moves.tiles.end()}};
    std::ranges::copy(std::get<room::Routes>(answer(rest, random, {}, {}).value()),
                      std::back_inserter(routes));
  }
  return room::review("CODE", round, routes, std::get<room::Progress>(answer(moves, random, {}, {}).value()));
}

TEST(Review, AgreesWithAnIndependentSearch) {
  Random random(3);
  for (int count = 0; count < 60; ++count) {
    const Board start = room::positionsIn(wander(Board(3 + count % 3), 14, random)).back();
    if (start.isSolved()) continue;
    const protocol::RoundLog round = wander(start, 16, random);
    const protocol::Review review = reviewOf(round, random);
    const std::vector<Board> positions = room::positionsIn(round);
    std::vector<int> distances;
    distances.reserve(positions.size());
    for (const Board& board : positions) distances.push_back(trueDistance(board));

    std::optional<int> firstWrongTurn;
    int longest = 0;
    const int moves = static_cast<int>(round.moves.size());
    for (int index = 0; index < moves; ++index) {
      const protocol::Mark& mark = review.marks.at(index);
      ASSERT_TRUE((review.distances.at(index) == protocol::Bounds{distances[index], distances[index]}));
      ASSERT_EQ(mark.closer, distances[index + 1] < distances[index]);
      if (mark.closer) continue;
      EXPECT_EQ(trueDistance(afterSlides(positions[index], {mark.better.value().tile}).value()),
                distances[index] - 1);
      firstWrongTurn = firstWrongTurn.value_or(index + 1);
      int end = index + 1;
      while (end < moves && distances[end] > distances[index]) ++end;
      longest = std::max(longest, end - index);
    }
    EXPECT_EQ(review.firstWrongTurn, firstWrongTurn);
    EXPECT_EQ(review.longestDetour ? review.longestDetour->length() : 0, longest);
  }
}

TEST(Review, OfAFar5x5IsAnEstimateThatHangsTogether) {
  Random random(4);
  const protocol::RoundLog round = wander(uniformBoard(5, random), 6, random);
  const protocol::Review review = reviewOf(round, random);
  EXPECT_FALSE(review.exact);
  EXPECT_NE(say(review.sentences.back()).find("estimate"), std::string::npos);
  for (std::size_t index = 0; index < review.marks.size(); ++index) {
    const protocol::Mark& mark = review.marks[index];
    EXPECT_EQ(review.distances[index + 1].atMost - review.distances[index].atMost, mark.closer ? -1 : 1);
    EXPECT_TRUE(!mark.proven && mark.better != round.moves[index].move);
  }
}

// Two players take turns at the coach's moves, a second each.
protocol::RoundLog coached(const Board& start) {
  protocol::RoundLog round{1, start, protocol::Outcome::solved};
  for (Board board = start; !board.isSolved(); board.slide(round.moves.back().move.tile)) {
    round.result.elapsed = std::chrono::seconds(++round.result.moves);
    round.moves.push_back({.move = solver::adviseOn(board).next.value(),
                           .player = round.result.moves % 2 == 0 ? "p2" : "p1",
                           .elapsed = round.result.elapsed});
  }
  return round;
}

TEST(Review, TellsTheCoachsMethodByMilestonesAndFaultsNoneOfIt) {
  Random random(5);
  const protocol::RoundLog round = coached(room::positionsIn(wander(Board(4), 90, random)).back());
  const protocol::Review review = reviewOf(round, random);
  ASSERT_TRUE(review.firstWrongTurn);
  EXPECT_EQ(say(review.story.at(1)), "Every move worked towards the goal in hand.");

  const std::vector<Board> positions = room::positionsIn(round);
  const std::array<std::vector<Square>, 3> homes{{{0, 1, 2, 3}, {4, 8, 12}, {5, 6, 7, 9, 10, 11, 13, 14}}};
  ASSERT_EQ(review.milestones.size(), 3);
  for (int stage = 0, step = 0; const protocol::Milestone& milestone : review.milestones) {
    EXPECT_EQ(milestone.after, step);
    while (
        !std::ranges::all_of(homes.at(stage), [&](Square home) { return positions.at(step).isHome(home); }))
      ++step;
    EXPECT_TRUE(milestone.reached && milestone.to == step && milestone.moves == step - milestone.after);
    EXPECT_TRUE(milestone.helped == milestone.moves &&
                milestone.elapsed == std::chrono::seconds(milestone.moves));
    EXPECT_EQ(milestone.players.size(), 2);
    ++stage;
  }
}

TEST(Review, ReachesAMilestoneByTheMovesPlayedAndNotByBetterOnes) {
  protocol::RoundLog round{1, afterSlides(Board(4), {12, 8, 4}).value(), protocol::Outcome::solved};
  for (const Tile tile : {3, 3, 4, 8, 12}) round.moves.push_back({.move = {tile}, .player = "p1"});
  Random random(1);
  std::vector<int> ends;
  for (const protocol::Milestone& milestone : reviewOf(round, random).milestones)
    ends.push_back(milestone.to);
  EXPECT_EQ(ends, (std::vector{3, 3, 5}));
}

TEST(Review, DoesNotSayThatAllMovesCameCloserBesideAWrongTurnThatWasUndone) {
  protocol::RoundLog round{1, easyLayout(), protocol::Outcome::solved};
  for (const Tile tile : {2, 2, 5, 8}) round.moves.push_back({.move = {tile}, .player = "p1"});
  round.moves[1].kind = protocol::MoveKind::undo;
  round.undo = protocol::UndoRule::rewind;
  round.result = {.moves = 2, .netMoves = 2};
  Random random(1);
  const protocol::Review review = reviewOf(round, random);
  ASSERT_TRUE(review.firstWrongTurn);
  for (const Phrase& sentence : review.sentences) EXPECT_NE(sentence.key, "reviewed.closer");
}

TEST(Review, EndsWithTheMilestoneThatWasInHand) {
  protocol::RoundLog round{1, board("1 2 3 0/6 5 7 4/10 9 11 8/13 14 15 12"), protocol::Outcome::stopped};
  round.moves = {
      {.move = {4}, .player = "p1", .elapsed = std::chrono::seconds(3), .suggestedBy = {"p1", "p2"}},
      {.move = {8}, .player = "p1"}};
  round.result = {.moves = 2, .elapsed = std::chrono::seconds(10)};
  Random random(1);
  const protocol::Review review = reviewOf(round, random);
  ASSERT_EQ(review.milestones.size(), 2);
  EXPECT_EQ(review.milestones[0].players, (std::vector<protocol::MemberId>{"p1", "p2"}));
  EXPECT_TRUE(!review.milestones[1].reached && review.milestones[1].elapsed == std::chrono::seconds(7));
  EXPECT_TRUE(review.players.at(0).suggestionsTaken == 0 && review.players.at(1).suggestionsTaken == 1);
  EXPECT_EQ(say(review.story.front()), "The first row was finished.");
  EXPECT_EQ(say(review.story.back()), "1 move followed a teammate's plan.");

  const protocol::Outline outline = room::outlineOf(round, room::positionsIn(round));
  EXPECT_EQ(outline.story, (std::vector{review.story.front(), review.story.back()}));
  ASSERT_EQ(outline.milestones.size(), 2);
  EXPECT_EQ(outline.milestones[1].elapsed, review.milestones[1].elapsed);
}

TEST(DailyPuzzle, GoesByTheDayAndTheSizeAlone) {
  const auto dealt = [](int size, Day day, std::uint64_t seed) {
    Random random(seed);
    const room::DealQuestion question{{{.size = size}, protocol::NamedPuzzle::daily}};
    return std::get<room::Puzzle>(answer(question, random, {}, day).value());
  };
  const Day day = std::chrono::year(2026) / 12 / 31;
  EXPECT_EQ(dealt(4, day, 1).day, "2026-12-31");
  // Servers of every version must agree.
  EXPECT_EQ(dealt(3, day, 1).start.tiles(), (Tiles{1, 8, 7, 3, 5, 2, 4, 0, 6}));
  EXPECT_EQ(dealt(5, day, 1).start, dealt(5, day, 2).start);
  EXPECT_NE(dealt(5, day, 1).start, dealt(5, day + std::chrono::days(1), 1).start);
}

}  // namespace
}  // namespace tileturn::solving
