#include "common/notation/moves.hpp"

#include <algorithm>

#include "common/notation/move_table.hpp"
#include "common/notation/move_words.hpp"
#include "common/notation/plain_spelling.hpp"

namespace tileturn {
namespace {

using namespace notation;

std::string withArrowsAsLetters(std::string_view text, char rightArrow) {
  const std::array<std::pair<std::string_view, char>, 5> letters{
      {{"↑", 'u'}, {"↓", 'd'}, {"←", 'l'}, {"→", rightArrow}, {">", ' '}}};
  std::string written;
  while (!text.empty()) {
    const auto* arrow =
        std::ranges::find_if(letters, [&](const auto& pair) { return text.starts_with(pair.first); });
    written += arrow != letters.end() ? arrow->second : text.front();
    text.remove_prefix(arrow != letters.end() ? arrow->first.size() : 1);
  }
  return written;
}

bool mentions(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

// `solve` prints a route twice, among other things: only its tiles are read.
class SolveReport {
 public:
  explicit SolveReport(const MoveSink& sink) : tiles_(sink) {}

  void read(const TextLines::Piece& piece) {
    const std::string_view text = piece.text;
    std::size_t start = 0;
    for (const std::string_view label : {"\"tiles\":[", "  tiles: "}) {
      for (auto at = text.find(label); at != std::string_view::npos; at = text.find(label, at + 1)) {
        start = at + label.size();
        inTiles_ = ++routes_ == 1;
      }
    }
    const std::string_view rest = text.substr(start);
    hasDirections_ = hasDirections_ || (routes_ > 0 && mentions(rest, "directions"));
    if (!inTiles_) return;
    inTiles_ = !piece.endsLine && !mentions(rest, "]");
    tiles_.read({piece.line, std::string(rest.substr(0, rest.find(']'))), start > 0, !inTiles_});
  }

  bool isOne() const { return routes_ == 1 && hasDirections_; }
  MoveWords& tiles() { return tiles_; }

 private:
  MoveWords tiles_;
  std::int64_t routes_ = 0;
  bool inTiles_ = false;
  bool hasDirections_ = false;
};

}  // namespace

Result<MoveReading, Phrase> readEveryWay(TextSource source, std::optional<int> round,
                                         const MoveSinks& sinks) {
  using enum MoveReading;
  const auto sinkFor = [&](MoveReading reading) -> auto& {
    return sinks.at(static_cast<std::size_t>(reading));
  };
  const auto unless = [](std::optional<Phrase> fault, MoveReading reading) -> Result<MoveReading, Phrase> {
    if (fault) return std::move(*fault);
    return reading;
  };
  MoveWords all(sinkFor(words));
  MoveWords betweenArrows(sinkFor(wordsBetweenArrows));  // In "5 → 6 → 3" the arrows only separate.
  SolveReport report(sinkFor(solveReport));
  bool hasOtherArrows = false;

  TextLines lines(std::move(source));
  while (auto piece = lines.next()) {
    const std::string plain = plainSpelling(piece->text);
    if (piece->beginsLine && (mentions(plain, "tile") || mentions(plain, "direction"))) {
      if (const auto header = tableHeaderIn(piece->text)) {
        lines.completeLine(*piece);
        return unless(readMoveTable(*header, lines, round, sinkFor(table)), table);
      }
    }
    hasOtherArrows = hasOtherArrows || mentions(plain, "↑") || mentions(plain, "↓") || mentions(plain, "←");
    piece->text = withArrowsAsLetters(plain, 'r');
    all.read(*piece);
    report.read(*piece);
    if (mentions(plain, "→")) piece->text = withArrowsAsLetters(plain, ' ');
    if (!hasOtherArrows) betweenArrows.read(*piece);
  }
  if (round) return phrase("notation.noRounds");
  if (report.isOne()) return unless(report.tiles().finish(), solveReport);
  if (!hasOtherArrows && betweenArrows.hasTiles()) return unless(betweenArrows.finish(), wordsBetweenArrows);
  return unless(all.finish(), words);
}

Result<WrittenMoves, Phrase> readMoves(std::string_view text, std::optional<int> round) {
  return readMovesInto(WrittenMoves{}, sourceOf(text), round);
}

std::string writeDirections(Board board, const Tiles& slides) {
  std::string each;
  for (const Tile tile : slides) each += "UDLR"[static_cast<int>(board.slide(tile).value())];
  std::string text;
  for (std::size_t from = 0, to = 0; from < each.size(); from = to) {
    to = std::min(each.size(), each.find_first_not_of(each[from], from));
    text += each[from] + (to - from > 1 ? std::to_string(to - from) : "");
  }
  return text;
}

}  // namespace tileturn
