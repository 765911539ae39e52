#include "common/notation/moves.hpp"

#include <algorithm>
#include <utility>

#include "common/base/text.hpp"
#include "common/notation/boards.hpp"
#include "common/notation/move_readings.hpp"
#include "common/notation/move_table.hpp"
#include "common/notation/plain_spelling.hpp"
#include "common/notation/saved_game.hpp"

namespace tileturn {
namespace {

using namespace notation;

// A program's `route = …` labels the moves as "Route: …" does. False if the line has no such thing.
bool labelAssignment(std::string& line) {
  const std::size_t sign = line.find('=');
  if (sign == std::string::npos || line.find_first_of("0123456789:") < sign) return false;
  line[sign] = ':';
  return true;
}

// The printed log has the start at its head, and a word before it.
bool statesTheStart(std::string_view line, const Board& start) {
  const auto isStart = [&](std::string_view text) {
    const auto board = readBoard(text);
    return board && *board == start;
  };
  line = trim(line);
  const auto words = wordsIn(line);
  if (words.empty() || std::ssize(words) > start.squares() + 2 || !tileIn(words.back())) return false;
  return isStart(line) || isStart(line.substr(std::min(line.size(), line.find_first_of(" \t"))));
}

bool mentions(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

// `solve` prints a route twice, among other things: only its tiles are read.
class SolveReport {
 public:
  explicit SolveReport(const MoveChecker& start) : tiles_(start) {}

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
    tiles_.read({piece.line, std::string(rest.substr(0, rest.find(']'))), false, !inTiles_});
  }

  bool isOne() const { return routes_ == 1 && hasDirections_; }
  MoveReadings& tiles() { return tiles_; }

 private:
  MoveReadings tiles_;
  std::int64_t routes_ = 0;
  bool inTiles_ = false;
  bool hasDirections_ = false;
};

}  // namespace

Result<MoveCheck, Phrase> checkMoves(const Board& start, TextSource text, const CheckOptions& options) {
  constexpr std::int64_t headLines = 10;
  MoveChecker checker(start, options);
  MoveReadings words(checker);
  SolveReport report(checker);
  TextLines lines(std::move(text));
  while (auto piece = lines.next()) {
    std::string plain = plainSpelling(piece->text);
    if (piece->beginsLine) {
      if (piece->line <= headLines && !options.round && beginsSavedGame(plain))
        return checkSavedMoves(checker, std::move(plain), lines);
      if (piece->line <= headLines && piece->endsLine && statesTheStart(plain, start)) continue;
      const bool mayBeHeader = mentions(plain, "tile") || mentions(plain, "direction");
      if (const auto header = mayBeHeader ? tableHeaderIn(piece->text) : std::nullopt) {
        lines.completeLine(*piece);
        if (auto fault = readMoveTable(*header, lines, options.round, checker)) return std::move(*fault);
        return checker.result();
      }
      if (labelAssignment(piece->text)) plain = plainSpelling(piece->text);
    }
    piece->text = std::move(plain);
    report.read(*piece);
    words.read(std::move(*piece));
  }
  if (options.round) return phrase("notation.noRounds");
  return (report.isOne() ? report.tiles() : words).finish();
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
