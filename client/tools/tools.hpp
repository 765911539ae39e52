#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>

#include "common/notation/boards.hpp"

// The commands that need no server.
namespace tileturn::tools {

struct SolveCommand {
  std::string board;
  std::optional<std::string> file;  // In place of the board; "-" is standard input.
  bool json = false;
  bool blankFirst = false;
  bool thorough = false;
  BoardNotation notation = BoardNotation::slidysim;
  std::optional<int> threads;
};

struct CheckCommand {
  std::string board;  // The board itself, or a file that has it.
  std::string moves;  // The moves themselves, a file of them, or "-" for standard input.
  std::optional<int> round;
  bool gap = false;
  bool blankFirst = false;
};

struct ShuffleCommand {
  int size = 4;
  int count = 1;
  std::optional<std::uint64_t> seed;
  bool uniform = false;
  std::optional<int> distance;
  BoardNotation notation = BoardNotation::slidysim;
};

// Each prints its results, and gives the cause if it failed.
using Failure = std::optional<std::string>;
Failure run(const SolveCommand& command);
Failure run(const CheckCommand& command);
Failure run(const ShuffleCommand& command);

using Command = std::variant<SolveCommand, CheckCommand, ShuffleCommand>;

}  // namespace tileturn::tools
