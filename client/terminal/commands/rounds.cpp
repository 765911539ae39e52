#include "client/terminal/commands/chapters.hpp"
#include "client/terminal/commands/round_reader.hpp"
#include "common/notation/boards.hpp"
#include "common/notation/moves.hpp"
#include "protocol/limits.hpp"

namespace tileturn::client {

using namespace protocol;

namespace {

Reading readTitle(std::string_view argument) {
  if (argument.empty()) return say("typed.title");
  Adjust change;
  change.title.emplace();
  if (lowerCase(argument) != "none") change.title = printable(argument);
  return Request{change};
}

Reading readSeats(std::string_view argument) {
  const auto seats = readWholeNumber(argument, 1, limits::seats);
  if (seats) return Request{NewPuzzle{{.seats = seats}}};
  return say("typed.seats", {{"most", limits::seats}});
}

Result<NewPuzzle, std::string> readDeal(std::string_view argument, int size) {
  NewPuzzle deal;
  if (const Words words(argument); words.first == "series") {
    deal.settings.series.emplace();
    if (lowerCase(words.rest) == "none") return deal;
    const auto rounds = readSeries(words.rest, size);
    if (!rounds) return rounds.error();
    deal.settings.series = *rounds;
    return deal;
  }
  const auto chosen = readPuzzle(argument, size);
  if (!chosen) return chosen.error();
  return NewPuzzle{.settings = *chosen, .fresh = !chosen->puzzle};
}

Reading readNew(std::string_view argument) {
  const Words words(argument);
  if (words.first == "title") return readTitle(words.rest);
  if (words.first == "seats") return readSeats(words.rest);
  // A level depends on the room's size, but a mistake does not, and can be told at once.
  if (const auto deal = readDeal(argument, Board::minSize); !deal) return deal.error();
  return Request{[text = std::string(argument)](const Mirror& room, std::optional<int> table) {
    return Batch{{*readDeal(text, room.sizeAt(table))}};
  }};
}

Reading readBuild(std::string_view argument) {
  const auto named = takeSize(argument);
  if (argument.empty()) return Request{BuildRequest{named}};
  if (const auto check = checkMoves(Board(named.value_or(Board::minSize)), sourceOf(argument)); !check)
    return say(check.error());
  return Request{
      [named, text = std::string(argument)](const Mirror& room, std::optional<int> table) -> Composed {
        const int size = named.value_or(room.sizeAt(table));
        const auto check = checkMoves(Board(size), sourceOf(text));
        if (!check) return say(check.error());
        if (check->note) return say(*check->note);
        if (!check->allPossible) return say(check->verdict);
        if (check->solves()) return say("typed.buildsTarget");
        return Batch{{NewPuzzle{{.size = size, .puzzle = SlidesFromTarget{check->played}}}}};
      }};
}

Reading readSize(std::string_view argument) {
  const auto size = readWholeNumber(argument, Board::minSize, Board::maxSize);
  if (size) return Request{NewPuzzle{.settings = {.size = size}, .fresh = true}};
  return say("typed.size");
}

Reading readRules(std::string_view argument) {
  if (const auto rules = fromSpelling<RuleSet>(lowerCase(argument)))
    return Request{NewPuzzle{{.rules = rules}}};
  return say("typed.rules");
}

// A bare number is refused: a host would mean minutes by it, while `extend` and the flags take seconds.
Reading readLimit(std::string_view argument) {
  const auto duration = readDuration(argument);
  if (duration || lowerCase(argument) == "none") return Request{Limit{duration}};
  return say("typed.limit");
}

Reading readExtend(std::string_view argument) {
  if (const auto seconds = readWholeNumber(argument, 1, limits::seconds))
    return Request{Extend{Seconds(*seconds)}};
  if (const auto duration = readDuration(argument)) return Request{Extend{*duration}};
  return say("typed.extend", {{"most", limits::seconds}});
}

NewPuzzle nextPuzzle(const Mirror& room, std::optional<int> table) {
  if (!table && room.isSeriesNext()) return {};
  const auto& next = table ? room.state().extra : room.state().next;
  return {.settings = {.puzzle = next}, .fresh = !next};
}

// Alone it could mean the next step, and must not end a walk-through by mistake.
Reading readNext(std::string_view argument) {
  if (lowerCase(argument) != "round") return say("typed.next");
  return Request{
      [](const Mirror& room, std::optional<int> table) { return Batch{{nextPuzzle(room, table)}}; }};
}

Composed dealAndStart(const Mirror& room, std::optional<int> table) {
  const State& state = room.state();
  if (!table && state.phase == Phase::lobby) return Batch{{Start{}}};
  if (!table && state.phase != Phase::ended && !room.workshop().isAllSolved())
    return say("typed.goAfterRound");
  Batch batch{{nextPuzzle(room, table)}};
  if (room.can<NewPuzzle>() && state.settings.startOn == StartOn::host) batch.actions.emplace_back(Start{});
  return batch;
}

}  // namespace

Chapter puzzleChapter() {
  Chapter chapter{"terminal.help.puzzle"};
  chapter.add("c", "new [4x4] PUZZLE", "terminal.help.newNamed", {{"new", readNew}});
  chapter.add("", "new [4x4] LEVEL", "terminal.help.newLevel");
  chapter.add("", "new [4x4] daily", "terminal.help.daily");
  chapter.add("", "new BOARD", "terminal.help.newBoard");
  chapter.add("", "new series NAME", "terminal.help.newSeries");
  chapter.add("", "new series ROUNDS", "terminal.help.newRounds");
  chapter.add("", "new seats N", "terminal.help.newSeats");
  chapter.add("e", "build [4x4] TILES", "terminal.help.build", {{"build", readBuild}});
  chapter.add("z", "size N, rules RULES", "terminal.help.size", {{"size", readSize}, {"rules", readRules}});
  chapter.add("m", "limit 15m, limit none", "terminal.help.limit", {{"limit", readLimit}});
  chapter.add("v", "preview", "terminal.help.preview", {{"preview", Preview{}}});
  chapter.add("", "key", "terminal.help.key", {{"key", Key{}}});
  return chapter;
}

Chapter roundChapter() {
  const NewPuzzle again{.again = true};
  Chapter chapter{"terminal.help.round"};
  chapter.add("s x", "start, stop", "terminal.help.start", {{"start", Start{}}, {"stop", Stop{}}});
  chapter.add("b", "pause, resume", "terminal.help.pause", {{"pause", Pause{}}, {"resume", Resume{}}});
  chapter.add("+", "extend 90, extend 5m", "terminal.help.extend", {{"extend", readExtend}});
  chapter.add("k", "skip", "terminal.help.skip", {{"skip", forOneTable("skip", {Skip{}})}});
  chapter.add("n", "go", "terminal.help.go", {{"go", Compose(dealAndStart)}});
  chapter.add("", "next round", "terminal.help.next", {{"next", readNext}});
  chapter.add("r", "retry", "terminal.help.retry", {{"retry", again}, {"restart", again}});
  chapter.add("", "title TEXT, title none", "terminal.help.title", {{"title", readTitle}});
  chapter.add("", "people", "terminal.help.people", {{"people", PeopleRequest{}}});
  chapter.add("", "hostlink", "terminal.help.hostLink", {{"hostlink", Topic::hostLink}});
  return chapter;
}

bool wantsAnotherRow(std::string_view lines) {
  Words words(lines);
  if (words.first == "table") words = Words(Words(words.rest).rest);
  if (words.first != "new" || words.rest.find('/') != std::string_view::npos) return false;
  if (const std::string kind = Words(words.rest).first; kind == "series" || kind == "title") return false;
  const auto rows = split(words.rest, "\n");
  auto cells = split(rows.front(), " \t,");
  std::erase(cells, "");
  // A spreadsheet's gap is an empty cell, so the longest row tells the size.
  auto size = std::ssize(cells);
  for (const std::string_view row : rows) {
    const auto numbers =
        std::ranges::count_if(split(row, " \t,"), [](auto cell) { return readCount(cell).has_value(); });
    if (numbers < Board::minSize - 1) return false;
    size = std::max({size, numbers, std::ptrdiff_t{Board::minSize}});
  }
  return size <= Board::maxSize && std::ssize(rows) < size;
}

}  // namespace tileturn::client
