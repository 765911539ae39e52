#include "client/terminal/builder.hpp"

#include <fmt/core.h>

#include "common/base/text.hpp"

namespace tileturn::client {

Builder::Verdict Builder::press(const Input& input, Instant now) {
  complaint_.clear();
  if (typing_.takes(input)) {
    if (const auto tile = typing_.press(std::get<char>(input), board_.size(), board_.movableTiles(), now))
      push(*tile);
  } else if (const auto* click = std::get_if<TileClick>(&input)) {
    push(click->tile);
  } else if (const auto* direction = std::get_if<Direction>(&input)) {
    const auto tile = board_.tileGoing(*direction);
    tile ? push(*tile) : void(complaint_ = fmt::format("No tile can go {}.", spell(*direction)));
  } else {
    return pressLetter(std::get<char>(inLowerCase(input)));
  }
  return Verdict::goOn;
}

void Builder::expire(Instant now) {
  if (const auto tile = typing_.expire(now)) push(*tile);
}

Order Builder::order() const {
  WrittenMoves moves;
  moves.reserve(slides_.size());
  for (const Tile tile : slides_) moves.push_back({tile});
  return {SizedPuzzle{board_.size(), moves}, table_};
}

Builder::Verdict Builder::pressLetter(char key) {
  if (key == escapeKey || key == 'q') return Verdict::cancel;
  if (key == enterKey && !board_.isSolved()) return Verdict::use;
  if (key == enterKey) complaint_ = "This is the target. Slide some tiles away from it first.";
  if (key == 'c') restart(board_.size());
  if (key == 'z' && slides_.empty())
    restart(board_.size() == Board::maxSize ? Board::minSize : board_.size() + 1);
  if ((key == 'u' || key == eraseKey) && !slides_.empty()) {
    board_.slide(slides_.back());
    slides_.pop_back();
  }
  return Verdict::goOn;
}

void Builder::push(Tile tile) {
  if (slides_.size() >= mostSlides) {
    complaint_ = fmt::format("A series can have up to {} slides.", mostSlides);
  } else if (board_.slide(tile)) {
    slides_.push_back(tile);
  } else {
    complaint_ =
        fmt::format("Tile {} cannot move: only {} can.", tile, listInWords(board_.movableTiles(), "or"));
  }
}

void Builder::restart(int size) {
  board_ = Board(size);
  slides_.clear();
}

}  // namespace tileturn::client
