#include "server/room/review/review.hpp"

#include <gtest/gtest.h>

#include "common/puzzle/starts.hpp"
#include "server/solving/answers.hpp"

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
  std::vector<Route> routes;
  for (const Board& board : room::positionsIn(round))
    routes.push_back(std::get<Route>(answer(room::RouteQuestion{board, true}, random, {}).value()));
  return room::review("CODE", round, routes);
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

}  // namespace
}  // namespace tileturn::solving
