#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

namespace tileturn {

// The next stretch of some UTF-8 text, which is empty only at its end.
using TextSource = std::function<std::string()>;

// The text must outlive it.
TextSource sourceOf(std::string_view text);

// Text of any length by lines, with any line ends. It holds little, and never reads past the line that it
// gives.
class TextLines {
 public:
  static constexpr std::size_t longestPiece = std::size_t{32} << 10;

  // A line, or part of one that is longer than that, cut between words or between moves like "LDR2".
  struct Piece {
    std::int64_t line;  // From 1.
    std::string text;
    bool beginsLine;
    bool endsLine;
  };

  explicit TextLines(TextSource source) : source_(std::move(source)) {}

  std::optional<Piece> next();

  // Reads on to the end of the line that `piece` begins, and adds it there, but for padding and remarks.
  // False if that is too long to hold.
  bool completeLine(Piece& piece);

 private:
  Piece take(std::size_t length, bool endsLine);

  TextSource source_;
  std::string buffer_;
  std::size_t start_ = 0;  // Of what has yet to be given.
  std::int64_t line_ = 0;
  bool atLineStart_ = true;
  bool afterReturn_ = false;
  bool ended_ = false;
};

}  // namespace tileturn
