#pragma once

#include <cstddef>
#include <deque>
#include <optional>
#include <string>
#include <string_view>

#include "client/terminal/lines/key_by_key.hpp"

namespace tileturn::client {

// Gathers the lines of a pipe, a file or a terminal, and leaves out blank ones.
class LineReader {
 public:
  // A longer line is cut short, but still given as longer.
  static constexpr std::size_t longestLineBytes = 1024;

  explicit LineReader(int descriptor) : descriptor_(descriptor) {}

  bool wantsMore() const { return !closed_ && lines_.size() < mostWaiting; }

  // Takes what is there, in one read.
  void read();

  // Marks as early each line that has been begun, even one that is still half typed at a terminal.
  void markBegunLines();
  // Shows such a line again, below whatever has been printed since it was marked.
  void echoHalfTyped();

  bool hasLine() const { return !lines_.empty(); }
  std::size_t waiting() const { return lines_.size(); }
  const std::string& line() const { return lines_.front().text; }
  bool isEarly() const { return lines_.front().isEarly; }
  void advance() { lines_.pop_front(); }

  // No more will come, though some may still be waiting.
  bool isClosed() const { return closed_; }

 private:
  static constexpr std::size_t mostWaiting = 1000;

  struct Line {
    std::string text;
    bool isEarly = false;
  };

  bool hasInput() const;
  void readOnce(bool isEdited);
  void forgetLineIfSuspended();
  void endLine();

  int descriptor_;
  Line partial_;
  std::deque<Line> lines_;
  std::optional<KeyByKey> keys_;  // Only until the end of a line that was half typed when it was marked.
  bool owesEcho_ = false;
  bool closed_ = false;
};

}  // namespace tileturn::client
