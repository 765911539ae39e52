#include "common/solver/solve.hpp"

#include <algorithm>
#include <fmt/format.h>
#include <thread>

#include "client/tools/files.hpp"
#include "client/tools/in_order.hpp"
#include "client/tools/tools.hpp"
#include "common/base/text.hpp"
#include "common/puzzle/board_file.hpp"
#include "common/puzzle/move_notation.hpp"

namespace tileturn::tools {
namespace {

Result<Board, BoardError> startOf(const SolveCommand& command, Result<Board, BoardError> board) {
  if (board && command.blankFirst) board = fromBlankFirst(*board);
  if (!board || board->isSolvable()) return board;
  BoardError error = objectionToStart(*board).value();
  if (command.blankFirst && board->size() == 4) {
    error.message = "That board is unsolvable with --blank-first, but solvable as it is written.";
  }
  return error;
}

std::string describe(const SolveCommand& command, const Board& board, const Route& route) {
  const std::string moves = writeDirections(board, route.tiles);
  if (command.json) {
    return fmt::format(R"({{"board":[{}],"length":{},"shortest":{},{}"tiles":[{}],"directions":"{}"}})"
                       "\n",
                       fmt::join(board.tiles(), ","), route.length(), route.isShortest(),
                       route.isShortest() ? "" : fmt::format(R"("lowerBound":{},)", route.lowerBound),
                       fmt::join(route.tiles, ","), moves);
  }
  const std::string written = writeBoard(board, command.notation);
  if (route.tiles.empty()) return written + "\n  Already solved.\n";
  const std::string claim = route.isShortest()
                                ? "proven shortest"
                                : fmt::format("not proven: no route has fewer than {}", route.lowerBound);
  return fmt::format("{}\n  {}, {}\n  Tiles:      {}\n  Directions: {}\n", written,
                     countOf(route.length(), "move"), claim, fmt::join(route.tiles, " "), moves);
}

// Solves boards as they are added, and prints each in its turn. Each add is false once nothing can be
// printed.
class Solutions {
 public:
  explicit Solutions(const SolveCommand& command)
      : command_(command),
        results_(
            command.threads.value_or(std::max(1, static_cast<int>(std::thread::hardware_concurrency())))) {}

  bool add(const Board& board) {
    if (board.size() == 4 && !tables_)
      tables_ = loadTables(command_.thorough ? solver::TableSize::large : solver::TableSize::standard);
    const solver::Means means{tables_ ? &*tables_ : nullptr,
                              command_.thorough ? solver::greatEffort : solver::usualEffort};
    return results_.add([&command = command_, board, means] {
      return Printout{describe(command, board, solver::solve(board, means).value())};
    });
  }

  bool add(std::int64_t line, const BoardError& error) {
    return results_.add([text = fmt::format("tileturn: line {}: {}\n", line, say(error.message))] {
      return Printout{.error = text};
    });
  }

 private:
  const SolveCommand& command_;
  std::optional<solver::FifteenTables> tables_;
  InOrder results_;
};

Failure solveFile(const SolveCommand& command, const std::string& path) {
  TextInput input(path);
  BoardFile file([&] { return input.read(); });
  Solutions solutions(command);
  std::int64_t boards = 0;
  std::int64_t bad = 0;
  for (auto entry = file.next(); entry && !input.failure(); entry = file.next()) {
    const auto board = startOf(command, std::move(entry->board));
    if (!(board ? solutions.add(*board) : solutions.add(entry->line, board.error())))
      return "Cannot write the output.";
    ++boards;
    if (!board) ++bad;
  }
  if (input.failure()) return input.failure();
  if (boards == 0) return "The file has no boards.";
  if (bad == 0) return std::nullopt;
  if (boards == 1) return "The file has no board that can be solved.";
  return fmt::format("{} of {} could not be solved.", bad, countOf(boards, "board"));
}

}  // namespace

Failure run(const SolveCommand& command) {
  if (command.file) return solveFile(command, *command.file);
  const auto written = readBoard(command.board);
  if (!written && namesAFile(command.board))
    return fmt::format("To solve a file's boards, use --file {}", printable(command.board));
  const auto board = startOf(command, written);
  if (!board) return say(board.error().message);
  Solutions(command).add(*board);
  return std::nullopt;
}

}  // namespace tileturn::tools
