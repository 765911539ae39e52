#pragma once

#include "client/terminal/commands/commands.hpp"
#include "client/terminal/screen/input.hpp"

namespace tileturn::client {

// Full screen's command line. A wrong command stays in it, to be mended.
class CommandField {
 public:
  void open(std::string start);
  bool isOpen() const { return open_; }

  // Gives a request on Enter, and then closes. It is checked against the room, if there is one.
  std::optional<Request> press(const Input& input, const Mirror* room);

  const std::string& text() const { return text_; }
  std::size_t cursor() const { return cursor_; }  // In bytes.
  const std::string& complaint() const { return complaint_; }

 private:
  static constexpr std::size_t longestBytes = 1024;

  std::optional<Request> enter(const Mirror* room);
  void steer(Direction direction);
  void insert(char byte);
  void replace(std::string text);
  std::size_t previousCharacter() const;

  bool open_ = false;
  std::string text_;
  std::size_t cursor_ = 0;
  std::string complaint_;
  std::vector<std::string> history_;
  std::size_t recalled_ = 0;
  std::string draft_;  // What was being typed when the history was called up.
};

}  // namespace tileturn::client
