#pragma once

#include "client/terminal/commands/commands.hpp"
#include "client/terminal/screen/tile_typing.hpp"

namespace tileturn::client {

// A puzzle being made in full screen, by sliding tiles from the target. Nothing is sent until it is used.
class Builder {
 public:
  Builder(int size, std::optional<int> table) : board_(size), table_(table) {}

  enum class Verdict { goOn, use, cancel };
  Verdict press(const Input& input, Instant now);
  void expire(Instant now);

  Request request() const;
  const Board& board() const { return board_; }
  const Tiles& slides() const { return slides_; }
  std::string prompt() const { return typing_.prompt(); }
  const std::string& complaint() const { return complaint_; }

 private:
  // Well within what a message may hold.
  static constexpr std::size_t mostSlides = 1000;

  Verdict pressLetter(char key);
  void push(Tile tile);
  void restart(int size);

  Board board_;
  std::optional<int> table_;
  Tiles slides_;
  TileTyping typing_;
  std::string complaint_;
};

}  // namespace tileturn::client
