#pragma once

#include <cstddef>
#include <deque>
#include <string>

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

  bool hasLine() const { return !lines_.empty(); }
  std::size_t waiting() const { return lines_.size(); }
  const std::string& line() const { return lines_.front(); }
  void advance() { lines_.pop_front(); }

  // No more will come, though some may still be waiting.
  bool isClosed() const { return closed_; }

 private:
  static constexpr std::size_t mostWaiting = 1000;

  void endLine();

  int descriptor_;
  std::string partial_;
  std::deque<std::string> lines_;
  bool closed_ = false;
};

}  // namespace tileturn::client
