#include "tests/bench/load/game.hpp"

#include <charconv>
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <stdexcept>

#include "tests/bench/load/dialect.hpp"

namespace tileturn::load {
namespace {

constexpr int shuffleSlides = 100;

Tile slideAtRandom(Board& board, Random& random) {
  for (;;) {
    Board next = board;
    const auto tile = next.slide(directions.at(random.below(directions.size())));
    if (!tile || next.isSolved()) continue;
    board = next;
    return *tile;
  }
}

// Takes the number, and the comma or bracket after it.
int takeNumber(std::string_view& text) {
  int number = -1;
  const char* end = std::from_chars(text.data(), text.data() + text.size(), number).ptr;
  text.remove_prefix(std::min<std::size_t>(end - text.data() + 1, text.size()));
  return number;
}

}  // namespace

Game::Game(Random& random) {
  for (int slide = 0; slide < shuffleSlides; ++slide) slideAtRandom(start_, random);
}

std::string Game::settings(bool votes) const {
  return fmt::format(R"({{"startOn":"firstMove",{}"puzzle":{{"board":[{}]}}}})",
                     votes ? R"("votes":true,)" : "", fmt::join(start_.tiles(), ","));
}

std::string Game::play(Random& random, Clock::time_point due) {
  Board board = played_.empty() ? start_ : played_.back().board;
  const Tile tile = slideAtRandom(board, random);
  played_.push_back({tile, board, due});
  return fmt::format(R"({{"type":"slide","id":{},"tile":{}}})", moves(), tile);
}

std::string Game::voteAfter(int heard) const {
  return fmt::format(R"({{"type":"vote","id":{0},"at":{0},"tile":{1}}})", heard, played_.at(heard - 1).tile);
}

int Game::movesIn(std::string_view message, int heard) const {
  const auto expect = [&](bool isRight) {
    if (!isRight) throw std::runtime_error(fmt::format("wrong news after move {}: {}", heard, message));
  };
  expect(!message.starts_with(R"({"type":"error")"));
  int count = 0;
  const std::string_view events = after(message, R"("events":)").value_or(message);
  for (auto rest = after(events, R"("tile":)"); rest; rest = after(*rest, R"("tile":)"), ++count)
    expect(heard + count < moves() && takeNumber(*rest) == played_[heard + count].tile);
  if (auto squares = count > 0 ? after(message, R"("board":[)") : std::nullopt) {
    const Board& board = played_[heard + count - 1].board;
    for (Square square = 0; square < board.squares(); ++square)
      expect(takeNumber(*squares) == board.at(square));
  }
  return count;
}

}  // namespace tileturn::load
