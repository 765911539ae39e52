#include "common/puzzle/move_notation.hpp"

#include <algorithm>
#include <fmt/core.h>

#include "common/base/text.hpp"
#include "common/puzzle/move_table.hpp"
#include "common/puzzle/plain_spelling.hpp"

namespace tileturn {
namespace {

using namespace notation;

constexpr std::string_view letters = "udlr";  // In the order of Direction.
constexpr std::string_view pass = "pass";

std::string withArrowsAsLetters(std::string_view text) {
  std::u32string characters = decodeUtf8(text);
  const bool hasOnlyRightArrows = characters.find_first_of(U"↑↓←") == std::u32string::npos;
  const bool hasTiles = text.find_first_of("123456789") != std::string_view::npos;
  for (char32_t& character : characters) {
    const std::size_t arrow = std::u32string_view(U"↑↓←→").find(character);
    // In "5 → 6 → 3" the arrows only separate.
    if (arrow != std::u32string_view::npos) character = hasOnlyRightArrows && hasTiles ? ' ' : letters[arrow];
    if (character == '>') character = ' ';
  }
  return encodeUtf8(characters);
}

// "up", or letters with repeat counts like "ldr2". Nothing for any other word.
std::optional<WrittenMoves> directionsIn(std::string_view word) {
  if (const auto direction = fromSpelling<Direction>(word)) return WrittenMoves{{std::nullopt, direction}};
  WrittenMoves moves;
  while (!word.empty()) {
    const std::size_t letter = letters.find(word.front());
    const std::size_t end = std::min(word.size(), word.find_first_not_of("0123456789", 1));
    if (letter == std::string_view::npos || end > 2 || word.substr(1, 1) == "0") return std::nullopt;
    moves.insert(moves.end(), end == 1 ? 1 : word[1] - '0', {std::nullopt, directions.at(letter)});
    word.remove_prefix(end);
  }
  return moves;
}

// A lone word may be a slip of the pen, so it is a title only if it is one that a list of moves would have.
bool isTitle(std::string_view line) {
  constexpr auto titles =
      spelled("move", "moves", "tile", "tiles", "direction", "directions", "solution", "key", "log");
  const auto words = wordsIn(line);
  if (words.size() == 1) return std::find(titles.begin(), titles.end(), words.front()) != titles.end();
  const auto own = wordsIn(withoutLabel(line));
  const bool labelsMoves = own.size() < words.size() && !own.empty();
  return isHeading(line) && !labelsMoves && !numberIn(words.front()) &&
         std::none_of(words.begin(), words.end(), [](auto word) { return directionsIn(word).has_value(); });
}

// `solve` prints a route twice, among other things: only its tiles are read.
std::string_view withoutSolveReport(std::string_view plain) {
  for (const std::string_view label : {"\"tiles\":[", "  tiles: "}) {
    const std::size_t start = plain.find(label);
    if (start == std::string_view::npos || start != plain.rfind(label) ||
        plain.find("directions", start) == std::string_view::npos)
      continue;
    const std::string_view tiles = plain.substr(start + label.size());
    return tiles.substr(0, tiles.find_first_of("]\n"));
  }
  return plain;
}

// A turn as the printed log has it, "2. Ben 2 1 pass", once its number is gone.
void dropPlayerName(std::vector<std::string_view>& words) {
  const auto isPlay = [](std::string_view word) { return numberIn(word) || word == pass; };
  const auto first = std::find_if(words.begin(), words.end(), isPlay);
  const bool isName = std::none_of(words.begin(), first, [](std::string_view word) {
    return directionsIn(word) || word.find_first_of("0123456789") != std::string_view::npos;
  });
  if (isName && first != words.end() && std::all_of(first, words.end(), isPlay))
    words.erase(words.begin(), first);
}

// Without remarks, leading titles, labels, passes, and the numbers and names of a list of turns.
std::vector<std::string_view> wordsOfMoves(std::string_view plain) {
  std::vector<std::string_view> words;
  const auto lines = split(trim(withoutSolveReport(plain)), "\n");
  for (std::size_t index = 0; index < lines.size(); ++index) {
    if (isRemark(lines[index]) || (words.empty() && index + 1 < lines.size() && isTitle(lines[index])))
      continue;
    const std::string_view line = withoutRemark(lines[index]);
    auto own = wordsIn(withoutLabel(line));
    if (!own.empty() && own.back().ends_with('.')) own.back().remove_suffix(1);
    std::erase(own, "");
    if (withoutLabel(line).size() < line.size()) dropPlayerName(own);
    std::erase(own, pass);
    words.insert(words.end(), own.begin(), own.end());
  }
  return words;
}

// "5 left, 6 down" says each move twice. Any other mixture might mean a count as well as a tile.
Result<WrittenMoves, std::string> pairedUp(const WrittenMoves& parts) {
  WrittenMoves moves;
  for (std::size_t index = 0; index < parts.size(); index += 2) {
    if (index + 1 == parts.size() || !parts[index].tile || !parts[index + 1].direction) {
      return std::string(
          "The moves mix tile numbers and directions, so a number could be a tile or a count. Write "
          "tiles (5, 6, 3), or directions with each count right after its letter (LDR2).");
    }
    moves.push_back({parts[index].tile, parts[index + 1].direction});
  }
  return moves;
}

}  // namespace

Result<WrittenMoves, std::string> readMoves(std::string_view text, std::optional<int> round) {
  if (auto table = readMoveTable(text, round)) return *table;
  if (round) return std::string("Only a room's CSV log has rounds to choose from.");

  const std::string plain = withArrowsAsLetters(plainSpelling(text));
  WrittenMoves moves;
  for (const auto word : wordsOfMoves(plain)) {
    if (const auto tile = numberIn(word)) {
      moves.push_back({tile});
    } else if (const auto run = directionsIn(word)) {
      moves.insert(moves.end(), run->begin(), run->end());
    } else {
      return fmt::format("{} is not a move. Write tile numbers (5, 6, 3) or directions (LDR2).", quote(word));
    }
  }
  const auto tiles = std::count_if(moves.begin(), moves.end(),
                                   [](const WrittenMove& move) { return move.tile.has_value(); });
  if (tiles == 0 || tiles == std::ssize(moves)) return moves;
  return pairedUp(moves);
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
