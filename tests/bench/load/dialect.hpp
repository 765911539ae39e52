#pragma once

#include <optional>

#include "tests/bench/load/frames.hpp"
#include "tests/bench/load/sockets.hpp"

namespace tileturn::load {

// What follows `"name":`, up to the end of the text. The servers' JSON is compact, so no parser is needed.
std::optional<std::string_view> after(std::string_view json, std::string_view quotedNameAndColon);

// How a server is reached, and how its messages are wrapped. Colyseus has ways of its own for both.
class Dialect {
 public:
  Dialect(int port, bool isColyseus) : port_(port), isColyseus_(isColyseus), api_(Socket::connectTo(port)) {}

  std::string makeRoom(std::string_view settings);
  Socket openSocket(const std::string& code);

  std::string frameOf(std::string_view message) const;
  std::string_view messageIn(const Frame& frame) const;

 private:
  std::string post(std::string_view path, std::string_view body);

  int port_;
  bool isColyseus_;
  Socket api_;
};

}  // namespace tileturn::load
