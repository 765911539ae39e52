#include <algorithm>
#include <ctime>
#include <fmt/format.h>
#include <functional>
#include <getopt.h>
#include <memory>
#include <numeric>
#include <stdexcept>
#include <sys/resource.h>

#include "common/solver/fifteen/fifteen_tables.hpp"
#include "common/solver/gap_steps.hpp"
#include "common/solver/solve.hpp"
#include "tests/bench/solver/baseline.hpp"
#include "tests/bench/solver/board_set.hpp"

namespace tileturn::bench {
namespace {

constexpr std::string_view usage = R"(Usage: scripts/bench solver [FILE] [options]
Measures the solver on one thread, in CPU time. By default it proves 4×4 boards shortest beside the baseline.
  FILE          Tab-separated id, tiles and optimal length (default: seeded random boards)
  --size N      Of the seeded boards: 4 or 5
  --count N     At most this many boards (100)
  --large       Add the large 4×4 tables
  --hint        Time the route behind a first hint instead, as on 5×5
  --follow      Follow hints to the end instead
  --great       Search with the greatest effort instead
  --runs N      Take the median of this many, interleaved (3 for proofs, otherwise 1)
  --json        One object, by contender
)";

enum class Measure { proof, hint, follow, great };

struct Options {
  std::string file;
  int size = 4;
  int count = 100;
  int runs = 0;
  Measure measure = Measure::proof;
  bool large = false;
  bool json = false;
};

struct Solved {
  int moves = 0;
  bool proven = false;
  std::int64_t nodes = 0;
};

struct Run {
  double seconds = 0;
  double worstSeconds = 0;
  int moves = 0;
  int mostMoves = 0;
  int proven = 0;
  int optimal = 0;
  std::int64_t nodes = 0;
};

struct Contender {
  std::string name;
  std::function<Solved(const Board&)> solve;
  double setupSeconds = 0;
  long peakMegabytes = 0;  // Of the whole program, once this one is set up.
  std::vector<Run> runs;
};

double cpuSeconds() {
  return static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}

Options readOptions(int argc, char** argv) {
  const std::array<option, 9> flags{{{"size", 1, nullptr, 's'},
                                     {"count", 1, nullptr, 'c'},
                                     {"runs", 1, nullptr, 'r'},
                                     {"large", 0, nullptr, 'l'},
                                     {"hint", 0, nullptr, 'h'},
                                     {"follow", 0, nullptr, 'f'},
                                     {"great", 0, nullptr, 'g'},
                                     {"json", 0, nullptr, 'j'},
                                     {}}};
  Options options;
  for (int flag = 0; (flag = getopt_long(argc, argv, "", flags.data(), nullptr)) != -1;) {
    switch (flag) {
      case 's': options.size = std::atoi(optarg); break;
      case 'c': options.count = std::atoi(optarg); break;
      case 'r': options.runs = std::atoi(optarg); break;
      case 'l': options.large = true; break;
      case 'h': options.measure = Measure::hint; break;
      case 'f': options.measure = Measure::follow; break;
      case 'g': options.measure = Measure::great; break;
      case 'j': options.json = true; break;
      default: throw std::runtime_error(std::string(usage));
    }
  }
  if (optind < argc) options.file = argv[optind++];
  if (optind < argc || options.count < 1 || (options.size != 4 && options.size != 5)) {
    throw std::runtime_error(std::string(usage));
  }
  return options;
}

Solved checked(const Board& start, const Route& route, std::int64_t nodes = 0) {
  const auto end = afterSlides(start, route.tiles);
  if (!end || !end->isSolved()) throw std::runtime_error("a route does not solve its board");
  return {route.length(), route.isShortest(), nodes};
}

// As a room does: the plan is revised at every hint until it is proven.
Route followHints(Board board, const solver::FifteenTables* tables) {
  Route plan = solver::solve(board, {tables}).value();
  Route played{.lowerBound = plan.lowerBound};
  std::vector<Board> visited;
  while (!plan.tiles.empty()) {
    visited.push_back(board);
    played.tiles.push_back(plan.tiles.front());
    board.slide(played.tiles.back());
    plan.dropFirst(board);
    if (!plan.isShortest())
      plan = solver::revise(board, plan, visited, {tables, solver::revisingEffort}).value();
  }
  return played;
}

Solved solveAs(Measure measure, const Board& board, const solver::FifteenTables* tables) {
  if (measure == Measure::follow) return checked(board, followHints(board, tables));
  if (measure != Measure::proof) {
    return checked(board, solver::solve(board, {tables, measure == Measure::great ? solver::greatEffort
                                                                                  : solver::usualEffort})
                              .value());
  }
  auto outcome = solver::searchWithTables(board, *tables, {});
  return checked(board, {outcome.shortest.value(), outcome.lowerBound}, outcome.nodes);
}

template <typename Setup>
Contender setUp(std::string name, Setup makeSolver) {
  const double began = cpuSeconds();
  Contender contender{std::move(name), makeSolver(), cpuSeconds() - began};
  rusage resources{};
  getrusage(RUSAGE_SELF, &resources);
  contender.peakMegabytes = resources.ru_maxrss / 1024;
  return contender;
}

std::vector<Contender> setUpContenders(const Options& options, int size) {
  const auto ours = [&](solver::TableSize tableSize) {
    solver::moveFilter();
    std::shared_ptr<solver::FifteenTables> tables;
    if (size == 4)
      tables = std::make_shared<solver::FifteenTables>(solver::FifteenTables::build(tableSize).value());
    return [tables, measure = options.measure](const Board& board) {
      return solveAs(measure, board, tables.get());
    };
  };
  const auto baseline = [] {
    return [peer = std::make_shared<Baseline>()](const Board& board) {
      const std::int64_t before = peer->nodes();
      return Solved{peer->shortestLength(board), true, peer->nodes() - before};
    };
  };
  std::vector<Contender> contenders{setUp("tileturn", [&] { return ours(solver::TableSize::standard); })};
  if (options.measure == Measure::proof) contenders.push_back(setUp("baseline", baseline));
  if (options.large)
    contenders.push_back(setUp("tileturnLarge", [&] { return ours(solver::TableSize::large); }));
  return contenders;
}

Run run(const Contender& contender, const BoardSet& set) {
  Run total;
  for (std::size_t index = 0; index < set.boards.size(); ++index) {
    const double began = cpuSeconds();
    const Solved solved = contender.solve(set.boards[index]);
    const double seconds = cpuSeconds() - began;
    total = {total.seconds + seconds,
             std::max(total.worstSeconds, seconds),
             total.moves + solved.moves,
             std::max(total.mostMoves, solved.moves),
             total.proven + (solved.proven ? 1 : 0),
             total.optimal + (!set.optimal.empty() && solved.moves == set.optimal[index] ? 1 : 0),
             total.nodes + solved.nodes};
  }
  return total;
}

std::string report(Contender& contender, const BoardSet& set, bool json) {
  std::sort(contender.runs.begin(), contender.runs.end(),
            [](const Run& one, const Run& other) { return one.seconds < other.seconds; });
  const Run& median = contender.runs[contender.runs.size() / 2];
  const auto boards = std::ssize(set.boards);
  const auto ifKnown = [&](const std::string& figure) {
    return !set.optimal.empty() ? figure : json ? "null" : "-";
  };
  const std::string ratio = ifKnown(
      fmt::format("{:.4f}", 1.0 * median.moves / std::reduce(set.optimal.begin(), set.optimal.end())));
  const std::string_view form =
      json
          ? R"("{}":{{"seconds":{:.4f},"worstSeconds":{:.4f},"boards":{},"proven":{},"moves":{},"mostMoves":{},)"
            R"("overOptimal":{},"optimal":{},"nodesPerBoard":{},"setupSeconds":{:.2f},"peakMegabytes":{}}})"
          : "{:<14}{:>9.3f}{:>9.3f}{:>8}{:>8}{:>8}{:>6}{:>10}{:>9}{:>13}{:>9.2f}{:>9}";
  return fmt::format(fmt::runtime(form), contender.name, median.seconds, median.worstSeconds, boards,
                     median.proven, median.moves, median.mostMoves, ratio,
                     ifKnown(std::to_string(median.optimal)), median.nodes / boards, contender.setupSeconds,
                     contender.peakMegabytes);
}

void measure(Options options) {
  const BoardSet set = options.file.empty() ? seededBoards(options.size, options.count)
                                            : readBoardSet(options.file, options.count);
  const int size = set.boards.front().size();
  if (size != 4 && options.measure == Measure::proof) options.measure = Measure::hint;
  const bool proving = options.measure == Measure::proof;

  std::vector<Contender> contenders = setUpContenders(options, size);
  for (int count = options.runs > 0 ? options.runs : proving ? 3 : 1; count > 0; --count) {
    for (Contender& contender : contenders) contender.runs.push_back(run(contender, set));
  }
  std::string text;
  for (Contender& contender : contenders) {
    const Run& first = contender.runs.front();
    if (proving &&
        (first.moves != contenders.front().runs.front().moves || first.optimal != std::ssize(set.optimal))) {
      throw std::runtime_error(contender.name + "'s shortest lengths disagree with the others'");
    }
    text += (text.empty() ? "" : options.json ? "," : "\n") + report(contender, set, options.json);
  }
  if (options.json) return fmt::print("{{{}}}\n", text);
  fmt::print("{:>23}{:>9}{:>8}{:>8}{:>8}{:>6}{:>10}{:>9}{:>13}{:>9}{:>9}\n{}\n", "seconds", "worst", "boards",
             "proven", "moves", "most", "÷ optimal", "optimal", "nodes/board", "setup s", "peak MB", text);
}

}  // namespace
}  // namespace tileturn::bench

int main(int argc, char** argv) try {
  tileturn::bench::measure(tileturn::bench::readOptions(argc, argv));
  return 0;
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
