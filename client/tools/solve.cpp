#include "common/solver/solve.hpp"

#include <algorithm>
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <thread>

#include "client/tools/files.hpp"
#include "client/tools/in_order.hpp"
#include "client/tools/tools.hpp"
#include "common/base/text.hpp"
#include "common/notation/board_file.hpp"
#include "common/notation/moves.hpp"

namespace tileturn::tools {
namespace {

Result<Board, BoardError> startOf(const SolveCommand& command, Result<Board, BoardError> board) {
  if (board && command.blankFirst) board = fromBlankFirst(*board);
  if (!board || board->isSolvable()) return board;
  BoardError error = objectionToStart(*board).value();
  if (command.blankFirst && board->size() == 4) error.message = phrase("tool.notBlankFirst");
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
  if (route.tiles.empty()) return fmt::format("{}\n  {}\n", written, say("walk.alreadySolved"));
  const std::string claim =
      route.isShortest() ? say("tool.proven", {{"moves", route.length()}})
                         : say("tool.notProven", {{"moves", route.length()}, {"least", route.lowerBound}});
  // The labels are notation: `check` knows this report by them.
  return fmt::format("{}\n  {}\n  Tiles:      {}\n  Directions: {}\n", written, claim,
                     fmt::join(route.tiles, " "), moves);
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
    return results_.add([fault = phrase("tool.badLine", {{"line", line}, {"reason", error.message}})] {
      return Printout{.error = fmt::format("tileturn: {}\n", say(fault))};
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
      return say("tool.cannotWrite");
    ++boards;
    if (!board) ++bad;
  }
  if (input.failure()) return say(*input.failure());
  if (boards == 0) return say("tool.noBoards");
  if (const auto miscount = file.miscount()) return say(*miscount);
  if (bad == 0) return std::nullopt;
  if (boards == 1) return say("tool.noGoodBoard");
  return say("tool.someBadBoards", {{"bad", bad}, {"boards", boards}});
}

}  // namespace

Failure run(const SolveCommand& command) {
  if (command.file) return solveFile(command, *command.file);
  const auto written = readBoard(command.board);
  if (!written && namesAFile(command.board)) return say("tool.useFile", {{"file", printable(command.board)}});
  const auto board = startOf(command, written);
  if (!board) return say(board.error().message);
  Solutions(command).add(*board);
  return std::nullopt;
}

}  // namespace tileturn::tools
