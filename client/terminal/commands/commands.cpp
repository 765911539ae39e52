#include "client/terminal/commands/chapters.hpp"
#include "common/base/overloaded.hpp"

namespace tileturn::client {

using namespace protocol;

namespace {

const Usage::Command* findCommand(std::string_view words) {
  static const std::array chapters{playChapter(),     generalChapter(), puzzleChapter(),   roundChapter(),
                                   lookBackChapter(), seatsChapter(),   workshopChapter(), planChapter(),
                                   talkChapter(),     terminalChapter()};
  for (const Chapter& chapter : chapters) {
    for (const Usage& usage : chapter.usages) {
      const auto found = std::ranges::find(usage.commands, words, &Usage::Command::words);
      if (found != usage.commands.end()) return &*found;
    }
  }
  return nullptr;
}

// On another's turn a slide is meant as a suggestion, and a spectator's as a vote.
std::optional<std::string> suggestIfOutOfTurn(Action& action, const Mirror& room) {
  const auto* slide = std::get_if<Slide>(&action);
  const std::optional<Board>& board = room.state().board;
  const bool hasVoice = room.can<Suggest>() || room.can<Vote>();
  if (slide == nullptr || slide->helper || room.hasTurn() || !hasVoice || !board) return std::nullopt;
  const auto tile = tileMeantBy(*slide, *board);
  if (!tile) return tile.error();
  action = room.isSeated() ? Action(Suggest{*tile}) : Vote{*tile};
  return std::nullopt;
}

Composed composeFor(const Request& request, const Mirror& room) {
  if (const auto* compose = std::get_if<Compose>(&request.what)) return (*compose)(room, request.table);
  if (const auto* step = std::get_if<StepRequest>(&request.what)) return step->inWalk(room, request.table);
  if (const auto* follow = std::get_if<FollowRequest>(&request.what)) return slidesFor(*follow, room);
  return Batch{{std::get<Action>(request.what)}};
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
  auto batch = composeFor(request, room);
  if (!batch) return batch;
  if (!batch->table) batch->table = request.table;
  const State& state = room.state();
  Version version = state.version;
  for (Action& action : batch->actions) {
    if (auto objection = suggestIfOutOfTurn(action, room)) return *objection;
    std::visit(Overloaded{
                   [&](std::derived_from<TurnAction> auto& move) {
                     move.at = version++;
                     move.helper = move.helper || room.isHelper();
                   },
                   [&](Suggest& suggest) { suggest.at = state.version; },
                   [&](Vote& vote) { vote.at = state.version; },
                   // Choosing again before the start is still the same round, unless a series goes on.
                   [&](NewPuzzle& puzzle) {
                     puzzle.replace = !puzzle.hasNoFields() && (request.table || state.phase == Phase::lobby);
                   },
                   [](auto& /*other*/) {},
               },
               action);
  }
  return batch;
}

Result<Tile, std::string> tileMeantBy(const Slide& slide, const Board& board) {
  const auto* direction = std::get_if<Direction>(&slide.what);
  if (direction == nullptr) return std::get<Tile>(slide.what);
  if (const auto tile = board.tileGoing(*direction)) return *tile;
  return say("slide.noneThatWay", {{"direction", *direction}});
}

std::optional<std::string> questionIn(const Request& request) {
  if (request.table) return std::nullopt;
  if (const auto* ask = request.action<Ask>()) return ask->question;
  if (request.is<Topic>() && std::get<Topic>(request.what) == Topic::board) return "board";
  return std::nullopt;
}

std::vector<Chapter> helpFor(const Mirror& room) {
  std::vector<Chapter> chapters;
  const auto add = [&](bool isWanted, Chapter (*make)()) {
    if (!isWanted) return;
    std::erase_if(chapters.emplace_back(make()).usages,
                  [&](const Usage& usage) { return usage.isListed != nullptr && !usage.isListed(room); });
    if (chapters.back().usages.empty()) chapters.pop_back();
  };
  const bool playsNow = room.isSeated() && room.state().phase == Phase::playing;
  add(playsNow, playChapter);
  add(playsNow, planChapter);
  add(playsNow, talkChapter);
  add(playsNow, generalChapter);
  add(room.isHost() && room.isWorkshop(), workshopChapter);
  add(leads(room), puzzleChapter);
  add(leads(room), roundChapter);
  add(room.isHost(), seatsChapter);
  add(true, lookBackChapter);
  add(!playsNow && !room.isWorkshop(), playChapter);
  add(!playsNow && !room.isWorkshop(), planChapter);
  add(!playsNow, talkChapter);
  add(!playsNow, generalChapter);
  add(true, terminalChapter);
  return chapters;
}

std::string Usage::shownForms() const {
  std::string shown;
  std::size_t copied = 0;
  for (const std::string_view word : split(forms, " ,[]")) {
    if (word.size() < 2 ||
        !std::ranges::all_of(word, [](char letter) { return letter >= 'A' && letter <= 'Z'; }))
      continue;
    const std::size_t start = word.data() - forms.data();
    shown.append(forms, copied, start - copied) += say("terminal.help.placeholder", {{"word", word}});
    copied = start + word.size();
  }
  return shown.append(forms, copied);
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
