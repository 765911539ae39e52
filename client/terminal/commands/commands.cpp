#include "client/terminal/commands/chapters.hpp"
#include "common/base/overloaded.hpp"

namespace tileturn::client {

using namespace protocol;

namespace {

const Usage::Command* findCommand(std::string_view words) {
  static const std::array chapters{playChapter(), generalChapter(), puzzleChapter(),  roundChapter(),
                                   walkChapter(), seatsChapter(),   workshopChapter()};
  for (const Chapter& chapter : chapters) {
    for (const Usage& usage : chapter.usages) {
      const auto found = std::ranges::find(usage.commands, words, &Usage::Command::words);
      if (found != usage.commands.end()) return &*found;
    }
  }
  return nullptr;
}

// On another's turn a slide is meant as a suggestion.
std::optional<std::string> suggestIfOutOfTurn(Action& action, const Mirror& room) {
  const auto* slide = std::get_if<Slide>(&action);
  const std::optional<Board>& board = room.state().board;
  if (slide == nullptr || slide->helper || room.isHelper() || !room.can<Suggest>() || !board)
    return std::nullopt;
  const auto* direction = std::get_if<Direction>(&slide->what);
  const auto tile = direction != nullptr ? board->tileGoing(*direction) : std::get<Tile>(slide->what);
  if (!tile) return say("slide.noneThatWay", {{"direction", std::get<Direction>(slide->what)}});
  action = Suggest{*tile};
  return std::nullopt;
}

}  // namespace

Words::Words(std::string_view text) {
  text = trim(text);
  const auto end = std::min(text.find_first_of(" \t\n"), text.size());
  first = lowerCase(text.substr(0, end));
  rest = trim(text.substr(end));
}

Reading readRequest(std::string_view line) {
  const Words words(line);
  const auto tile = readCount(words.first);
  if (tile && words.rest.empty()) return Request{Slide{{}, *tile}};
  const Usage::Command* twoWords = findCommand(words.first + ' ' + lowerCase(words.rest));
  const Usage::Command* command = twoWords != nullptr ? twoWords : findCommand(words.first);
  const Argument typed{"line", quote(trim(line))};
  if (command == nullptr && !tile) return say("typed.unknown", {typed});
  if (command != nullptr) {
    const auto* whole = std::get_if<Request::What>(&command->reading);
    if (whole == nullptr) return std::get<Usage::Reader>(command->reading)(words.rest);
    if (command == twoWords || words.rest.empty()) return Request{*whole};
  }
  return say("typed.onePerLine", {typed});
}

Composed batchFor(const Request& request, const Mirror& room) {
  if (auto objection = objectionToTable(request.table, room)) return *objection;
  auto batch = request.is<Compose>() ? std::get<Compose>(request.what)(room, request.table)
                                     : Batch{{std::get<Action>(request.what)}};
  if (!batch) return batch;
  if (!batch->table) batch->table = request.table;
  const State& state = room.state();
  for (Action& action : batch->actions) {
    if (auto objection = suggestIfOutOfTurn(action, room)) return *objection;
    std::visit(Overloaded{
                   [&](std::derived_from<TurnAction> auto& move) {
                     move.at = state.version;
                     move.helper = move.helper || room.isHelper();
                   },
                   [&](Suggest& suggest) { suggest.at = state.version; },
                   // Choosing again before the start is still the same round.
                   [&](NewPuzzle& puzzle) { puzzle.replace = request.table || state.phase == Phase::lobby; },
                   [](auto& /*other*/) {},
               },
               action);
  }
  return batch;
}

std::optional<std::string> questionIn(const Request& request) {
  if (request.table) return std::nullopt;
  if (const auto* ask = request.action<Ask>()) return ask->question;
  if (request.is<Topic>() && std::get<Topic>(request.what) == Topic::board) return "board";
  return std::nullopt;
}

std::vector<Chapter> helpFor(const Mirror& room) {
  const bool leads = room.isHost() || (room.state().hostAway && room.isSeated());
  std::vector<Chapter> chapters;
  const auto add = [&](bool isWanted, Chapter (*make)()) {
    if (!isWanted) return;
    std::erase_if(chapters.emplace_back(make()).usages,
                  [&](const Usage& usage) { return usage.isListed != nullptr && !usage.isListed(room); });
  };
  const bool playsNow = room.isSeated() && room.state().phase == Phase::playing;
  add(playsNow, playChapter);
  add(playsNow, generalChapter);
  add(room.isHost() && room.isWorkshop(), workshopChapter);
  add(leads, puzzleChapter);
  add(leads, roundChapter);
  add(room.isHost(), seatsChapter);
  add(leads, walkChapter);
  add(!playsNow && !room.isWorkshop(), playChapter);
  add(!playsNow, generalChapter);
  return chapters;
}

std::vector<Usage> usagesFor(std::string_view line, const Mirror& room) {
  const Words words(line);
  if (const std::string_view command = Words(words.rest).rest; words.first == "table" && !command.empty())
    return usagesFor(line.substr(command.data() - line.data()), room);
  const bool isWhole = !words.rest.empty() || line.ends_with(' ');
  const auto fits = [&](std::string_view form) {
    return isWhole ? Words(form).first == words.first : Words(form).first.starts_with(words.first);
  };
  std::vector<Usage> usages;
  for (const Chapter& chapter : helpFor(room)) {
    for (const Usage& usage : chapter.usages) {
      if (std::ranges::any_of(split(usage.forms, ","), fits)) usages.push_back(usage);
    }
  }
  return usages;
}

}  // namespace tileturn::client
