#include "client/terminal/screen/builder.hpp"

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
    tile ? push(*tile) : void(complaint_ = say("slide.noneThatWay", {{"direction", *direction}}));
  } else {
    return pressLetter(std::get<char>(inLowerCase(input)));
  }
  return Verdict::goOn;
}

void Builder::expire(Instant now) {
  if (const auto tile = typing_.expire(now)) push(*tile);
}

Request Builder::request() const {
  return {protocol::NewPuzzle{{.size = board_.size(), .puzzle = protocol::SlidesFromTarget{slides_}}},
          table_};
}

Builder::Verdict Builder::pressLetter(char key) {
  if (key == escapeKey || key == 'q') return Verdict::cancel;
  if (key == enterKey && !board_.isSolved()) return Verdict::use;
  if (key == enterKey) complaint_ = say("terminal.build.isTarget");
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
    complaint_ = say("terminal.build.tooLong", {{"most", mostSlides}});
  } else if (board_.slide(tile)) {
    slides_.push_back(tile);
  } else {
    complaint_ = say("terminal.build.cannotMove", {{"tile", tile}, {"anyTile", board_.movableTiles()}});
  }
}

void Builder::restart(int size) {
  board_ = Board(size);
  slides_.clear();
}

}  // namespace tileturn::client
