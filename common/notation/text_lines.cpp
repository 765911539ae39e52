#include "common/notation/text_lines.hpp"

#include <algorithm>
#include <unicode/utf8.h>
#include <utility>

#include "common/notation/plain_spelling.hpp"

namespace tileturn {
namespace {

// Before the last character of any kind that parts words, keeping " # " whole. In one long word, before its
// last character that is no digit.
std::size_t placeToCut(std::string_view text) {
  constexpr std::size_t reach = 256;
  std::size_t inWord = 0;
  // The last character may be cut short, so it is not judged.
  for (std::size_t end = 0, place = text.size() - 1; place > text.size() - reach; --place) {
    if (U8_IS_TRAIL(text[place])) continue;
    if (const std::size_t after = std::exchange(end, place); after != 0) {
      const std::string character = notation::plainSpelling(text.substr(place, after - place));
      const bool partsWords = notation::wordsIn(character).empty() || character == ">" || character == "→";
      if (partsWords && text[place - 1] != '#') return place;
      if (inWord == 0 && !notation::isDigits(character)) inWord = place;
    }
  }
  return inWord > 0 ? inWord : text.size() - 1;
}

}  // namespace

TextSource sourceOf(std::string_view text) {
  return [text]() mutable { return std::string(std::exchange(text, {})); };
}

std::optional<TextLines::Piece> TextLines::next() {
  for (;;) {
    if (start_ < buffer_.size() && std::exchange(afterReturn_, false) && buffer_[start_] == '\n') ++start_;
    const std::string_view ahead = std::string_view(buffer_).substr(start_, longestPiece + 1);
    const auto end = std::ranges::find_if(ahead, [](char byte) { return byte == '\n' || byte == '\r'; });
    if (end != ahead.end()) {
      Piece piece = take(end - ahead.begin(), true);
      afterReturn_ = buffer_[start_++] == '\r';
      return piece;
    }
    if (ahead.size() > longestPiece) return take(placeToCut(ahead), false);
    if (ended_) return ahead.empty() ? std::nullopt : std::optional(take(ahead.size(), true));
    const std::string more = source_();
    ended_ = more.empty();
    buffer_.erase(0, std::exchange(start_, 0)) += more;
  }
}

bool TextLines::completeLine(Piece& piece) {
  using namespace notation;
  const auto endsInRemark = [&] {
    const std::string plain = plainSpelling(piece.text);
    return isRemark(plain) || withoutRemark(plain).size() < plain.size();
  };
  bool fits = true;
  for (bool isRestARemark = !piece.endsLine && endsInRemark(); !piece.endsLine;) {
    const std::optional<Piece> more = next();
    piece.endsLine = !more || more->endsLine;
    if (!more || !fits || isRestARemark || wordsIn(plainSpelling(more->text)).empty()) continue;
    piece.text += more->text;
    isRestARemark = endsInRemark();
    fits = piece.text.size() <= 3 * longestPiece;
  }
  return fits;
}

TextLines::Piece TextLines::take(std::size_t length, bool endsLine) {
  if (atLineStart_) ++line_;
  Piece piece{line_, buffer_.substr(start_, length), std::exchange(atLineStart_, endsLine), endsLine};
  start_ += length;
  return piece;
}

}  // namespace tileturn
