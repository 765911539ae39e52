#pragma once

#include <charconv>
#include <fmt/format.h>
#include <optional>

#include "client/app/flags.hpp"
#include "client/tools/tools.hpp"
#include "common/puzzle/starts.hpp"

namespace tileturn::client {

// The subcommands solve, check and shuffle. It is all in this header so that CLI11 is compiled only once.
class ToolFlags {
 public:
  explicit ToolFlags(CLI::App& app) {
    addSolve(*app.add_subcommand("solve", "Find a route for a board, or for each in a file"));
    addCheck(*app.add_subcommand("check", "Replay moves, and say whether they solve a board"));
    addShuffle(*app.add_subcommand("shuffle", "Print solvable boards, one a line"));
  }

  // Once the command line is parsed.
  const std::optional<tools::Command>& chosen() const { return chosen_; }

 private:
  static constexpr int mostThreads = 1024;
  static constexpr int mostBoards = 10'000'000;
  static constexpr const char* blankFirstHelp = "Convert from a target with the gap at the top left";

  // What is typed without quotes arrives as many words.
  static std::string extraWords(const CLI::App& command) {
    std::string words;
    for (Text word : command.remaining()) {
      if (word.starts_with('-')) throw CLI::ValidationError(fmt::format("There is no flag {}.", quote(word)));
      words += ' ' + word;
    }
    return words;
  }

  void addSolve(CLI::App& command) {
    addExamples(command, {{R"(solve "2 3 6/1 0 5/4 7 8")", "one board"},
                          {"solve --file boards.txt --json", "many, for a program"}});
    CLI::Option* board = addOption(command, "BOARD", "", R"(Like "2 3 6/1 0 5/4 7 8")",
                                   [&](Text text) { solve_.board = text; });
    CLI::Option* file =
        addOption(command, "--file", "FILE", "One board a line, or grids; - is standard input",
                  [&](Text text) { solve_.file = text; });
    file->excludes(board);
    command.add_flag("--json", solve_.json, "A line of JSON for each board");
    command.add_flag("--blank-first", solve_.blankFirst, blankFirstHelp);
    command.add_flag("--thorough", solve_.thorough, "4×4: a proof at any cost. 5×5: a much wider search");
    addChoice<BoardNotation>(command, "--notation", "How boards are written out (slidysim)", solve_.notation);
    addNumber(command, "--threads", "N", "Boards at once (one a core)", solve_.threads, mostThreads);
    command.allow_extras()->callback([this, &command, board, file] {
      if (board->empty() && file->empty()) throw CLI::ValidationError("Give a board, or --file FILE.");
      solve_.board += extraWords(command);
      chosen_ = solve_;
    });
  }

  void addCheck(CLI::App& command) {
    addExamples(command, {{R"(check "1 2 3/4 0 6/7 5 8" "5 8")", "by tiles"},
                          {R"(check "1 2 3/4 0 6/7 5 8" UL)", "by directions"},
                          {"check game.sav game.sav", "a game saved from Tatham's Fifteen"}});
    addOption(command, "BOARD", "", "The start, or a file that has it", [&](Text text) {
      check_.board = text;
    })->required();
    addOption(command, "MOVES", "", R"("5, 6, 3", "LDR2", a file such as a room's CSV log, or -)",
              [&](Text text) { check_.moves = text; })
        ->required();
    addNumber(command, "--round", "N", "Which round of a CSV log", check_.round, mostBoards);
    command.add_flag("--gap", check_.gap, "Directions are the gap's, not the tile's");
    command.add_flag("--blank-first", check_.blankFirst, blankFirstHelp);
    command.allow_extras()->callback([this, &command] {
      check_.moves += extraWords(command);
      chosen_ = check_;
    });
  }

  void addShuffle(CLI::App& command) {
    addExamples(command, {{"shuffle --size 5 --count 10", "ten 5×5 boards"},
                          {"shuffle --distance 20 --seed 7", "the same one every time"}});
    addNumber(command, "--size", "3|4|5", "Squares along a side (4)", shuffle_.size, Board::maxSize,
              Board::minSize);
    addNumber(command, "--count", "K", "How many boards (1)", shuffle_.count, mostBoards);
    addOption(command, "--seed", "S", "The same seed gives the same boards", [&](Text text) {
      const auto [end, error] =
          std::from_chars(text.data(), text.data() + text.size(), shuffle_.seed.emplace());
      if (error == std::errc() && end == text.data() + text.size()) return;
      throw CLI::ValidationError(
          fmt::format("--seed must be a whole number from 0 to 2^64-1, not {}.", quote(text)));
    });
    CLI::Option* uniform =
        command.add_flag("--uniform", shuffle_.uniform, "Every reachable board equally likely");
    // CLI11 takes options in this order, so the size is known by now.
    addOption(command, "--distance", "D", "Exactly that many moves from the target", [&](Text text) {
      shuffle_.distance = numberFor(fmt::format("--distance on {0}×{0}", shuffle_.size), text, 1,
                                    farthestOffered(shuffle_.size));
    })->excludes(uniform);
    addChoice<BoardNotation>(command, "--notation", "How boards are written (slidysim)", shuffle_.notation);
    command.callback([this] { chosen_ = shuffle_; });
  }

  tools::SolveCommand solve_;
  tools::CheckCommand check_;
  tools::ShuffleCommand shuffle_;
  std::optional<tools::Command> chosen_;
};

}  // namespace tileturn::client
