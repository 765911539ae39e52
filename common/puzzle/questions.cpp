#include "common/puzzle/questions.hpp"

#include "common/base/whole_number.hpp"

namespace tileturn {
namespace {

Phrase lineAloud(const Board& board, bool isRow, int number) {
  Fact::List tiles;
  for (int index = 0; index < board.size(); ++index) {
    const Tile tile =
        board.at(isRow ? (number - 1) * board.size() + index : index * board.size() + number - 1);
    tiles.push_back(tile == gapTile ? Fact(phrase("board.gap")) : tile);
  }
  return phrase(isRow ? "answer.row" : "answer.column", {{"number", number}, {"eachTile", tiles}});
}

BoardAnswer placeAloud(std::string_view what, const Board& board) {
  const auto rowOf = [&](Square square) { return square / board.size() + 1; };
  const auto columnOf = [&](Square square) { return square % board.size() + 1; };
  if (what == "gap" || what == "0") {
    return {phrase(
        "answer.gap",
        {{"row", rowOf(board.gap())}, {"column", columnOf(board.gap())}, {"anyTile", board.movableTiles()}})};
  }
  const auto tile = readWholeNumber(what, 1, board.squares() - 1);
  if (!tile) return {phrase("answer.whichTile", {{"last", board.squares() - 1}}), false};
  const Square square = board.squareOf(*tile);
  if (board.isHome(square)) {
    return {
        phrase("answer.tileHome", {{"tile", *tile}, {"row", rowOf(square)}, {"column", columnOf(square)}})};
  }
  return {phrase("answer.tileAway", {{"tile", *tile},
                                     {"row", rowOf(square)},
                                     {"column", columnOf(square)},
                                     {"homeRow", rowOf(*tile - 1)},
                                     {"homeColumn", columnOf(*tile - 1)}})};
}

}  // namespace

BoardAnswer answerAboutBoard(std::string_view subject, std::string_view what, const Board& board) {
  if (subject == "where") return placeAloud(what, board);
  if (subject == "board") {
    Phrase rows = lineAloud(board, true, 1);
    for (int row = 2; row <= board.size(); ++row) rows = followedBy(rows, lineAloud(board, true, row));
    return {rows};
  }
  if (const auto number = readWholeNumber(what, 1, board.size()))
    return {lineAloud(board, subject == "row", *number)};
  return {phrase("answer.whichLine", {{"size", board.size()}, {"typed", subject}}), false};
}

}  // namespace tileturn
