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

using Entries = std::vector<BoardEntry>;

Result<Entries, std::string> readEntries(const SolveCommand& command) {
  Entries entries;
  if (command.file) {
    const auto text = readTextFile(*command.file);
    if (!text) return text.error().message;
    entries = readBoards(*text);
    if (entries.empty()) return std::string("The file has no boards.");
  } else {
    entries.push_back({1, readBoard(command.board)});
    if (!entries.front().board && namesAFile(command.board))
      return fmt::format("To solve a file's boards, use --file {}", printable(command.board));
  }
  for (auto& [line, board] : entries) {
    if (board && command.blankFirst) board = fromBlankFirst(*board);
    if (!board || board->isSolvable()) continue;
    BoardError error = objectionToStart(*board).value();
    if (command.blankFirst && board->size() == 4) {
      error.message = "That board is unsolvable with --blank-first, but solvable as it is written.";
    }
    board = std::move(error);
  }
  return entries;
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

}  // namespace

Failure run(const SolveCommand& command) {
  const auto read = readEntries(command);
  if (!read) return read.error();
  const Entries& entries = *read;
  if (!command.file && !entries.front().board) return entries.front().board.error().message;

  std::optional<solver::FifteenTables> tables;
  if (std::any_of(entries.begin(), entries.end(),
                  [](const auto& entry) { return entry.board && entry.board->size() == 4; })) {
    tables = loadTables(command.thorough ? solver::TableSize::large : solver::TableSize::standard);
  }
  const solver::Means means{tables ? &*tables : nullptr,
                            command.thorough ? solver::greatEffort : solver::usualEffort};
  const int cores = std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
  printInOrder(entries.size(), command.threads.value_or(cores), [&](std::size_t index) -> Printout {
    const auto& [line, board] = entries[index];
    if (!board) return {.error = fmt::format("tileturn: line {}: {}\n", line, board.error().message)};
    return {describe(command, *board, solver::solve(*board, means).value())};
  });

  const auto bad =
      std::count_if(entries.begin(), entries.end(), [](const BoardEntry& entry) { return !entry.board; });
  if (bad == 0) return std::nullopt;
  if (entries.size() == 1) return "The file has no board that can be solved.";
  return fmt::format("{} of {} could not be solved.", bad, countOf(std::ssize(entries), "board"));
}

}  // namespace tileturn::tools
