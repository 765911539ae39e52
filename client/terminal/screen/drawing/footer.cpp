#include <set>

#include "client/terminal/screen/drawing/parts.hpp"
#include "common/base/text.hpp"

namespace tileturn::client {

using namespace protocol;

namespace {

std::string nameOf(const Input& key) {
  if (const auto* direction = std::get_if<Direction>(&key)) return std::string(arrowFor(*direction));
  const char letter = std::get<char>(key);
  return letter == enterKey    ? say("terminal.keys.enter")
         : letter == tabKey    ? say("terminal.keys.tab")
         : letter == escapeKey ? say("terminal.keys.escape")
                               : std::string(1, letter);
}

std::string endGuidance(const Mirror& room) {
  if (room.isSteering()) return say("terminal.guide.steering");
  if (room.state().walk) return say("terminal.guide.following");
  if (!room.can<Walk>()) return say("terminal.guide.awaitHost");
  return joined(
      {say(room.playsAlone() ? "terminal.guide.endedAlone" : "terminal.guide.ended"), keptSentence(room)});
}

std::string planGuidance(const Mirror& room) {
  const Plans& plans = room.state().suggestions;
  if (plans.empty()) return "";
  const Tiles route = favouredRoute(plans);
  return route.empty() ? say("terminal.guide.plansDiffer")
                       : say("terminal.guide.follow", {{"tile", route.front()}});
}

std::string watchingGuidance(const Mirror& room) {
  const bool hasBoard = room.state().board && !room.isWorkshop();
  return joined({say(room.isHost() ? "terminal.guide.hosting" : "terminal.guide.watching"),
                 room.can<Vote>() ? say("terminal.guide.vote") : "",
                 hasBoard ? say("terminal.guide.explore") : ""});
}

std::string guidance(const Scene& scene) {
  const Mirror& room = *scene.room;
  const State& state = room.state();
  if (scene.keptWaiting) return say("connection.waiting");
  if (scene.builder != nullptr) {
    const bool running = state.phase == Phase::playing || state.phase == Phase::paused;
    return joined({say("terminal.guide.slide"), say("terminal.build.recorded"),
                   running ? say("terminal.build.endsRound") : ""});
  }
  if (scene.privateBoard != nullptr)
    return scene.privateBoard->pastStep() ? scene.privateBoard->caption(room) : say("terminal.guide.copy");
  if (!scene.online) return "";
  if (state.phase == Phase::ended || room.isSteering()) return endGuidance(room);
  if (room.isHost() && state.phase == Phase::lobby)
    return joined({limitSentence(state.settings), say("terminal.guide.hostHelp"), keptSentence(room)});
  if (room.isWorkshop() && room.isHost()) return say("terminal.guide.workshop");
  if (!room.isSeated() && !room.isHelper()) return watchingGuidance(room);
  if (state.phase != Phase::playing) return "";
  const bool slides = room.hasTurn() && !scene.turnIsComing;
  const std::string plans = slides ? planGuidance(room) : "";
  const bool talks = plans.empty() && room.can<React>() && !room.playsAlone();
  return joined({say(slides ? "terminal.guide.slide" : "terminal.guide.suggest"), plans,
                 talks ? say("terminal.guide.talk") : ""});
}

// A long line scrolls, to keep the cursor in sight.
void drawTyping(Picture& picture, int row, const CommandField& field) {
  std::string text = field.text();
  std::replace(text.begin(), text.end(), '\n', '/');
  std::u32string before = decodeUtf8(text.substr(0, field.cursor()));
  const std::u32string after = decodeUtf8(text.substr(field.cursor()) + ' ');
  constexpr int spared = 4;
  while (!before.empty() && picture.measure(encodeUtf8(before)) > textColumns(picture) - spared)
    before.erase(0, 1);
  Point next = picture.write({row, margin}, ": ", Style::accent);
  next = picture.write(next, encodeUtf8(before), Style::strong);
  next = picture.write(next, encodeUtf8(after.substr(0, 1)), Style::inverse);
  picture.write(next, encodeUtf8(after.substr(1)), Style::strong);
}

void drawField(Picture& picture, int row, const CommandField& field, const Scene& scene) {
  constexpr int hintRows = footerRows - 1;
  drawTyping(picture, row, field);
  if (!field.complaint().empty())
    return drawParagraph(picture, row + 1, hintRows, field.complaint(), Style::warning);
  // An earlier command may be refused while this one is being typed.
  if (!scene.remark.text.empty() && scene.remark.style == Style::warning)
    return drawParagraph(picture, row + 1, hintRows, scene.remark.text, Style::warning);
  const std::vector<Usage> usages =
      field.text().empty() ? std::vector<Usage>{} : usagesFor(field.text(), *scene.room);
  for (int index = 0; index < std::min(hintRows, static_cast<int>(usages.size())); ++index) {
    drawUsage(picture, {row + 1 + index, margin + gutter}, usages[index]);
  }
  if (!usages.empty()) return;
  drawParagraph(picture, row + 1, hintRows, say("terminal.guide.commandLine"), Style::faint);
}

}  // namespace

void drawFooter(Picture& picture, int row, const Scene& scene) {
  drawMessage(picture, row, scene);
  if (scene.field == nullptr) drawKeys(picture, row + messageRows, scene.shortcuts);
}

std::string signalsSentence(const Scene& scene) {
  Sentences sentences;
  std::set<Tile> told;
  for (const ShownSignal& shown : scene.signals) {
    const std::optional<Tile> tile = shown.signal.tile;
    if (tile && !told.insert(*tile).second) continue;
    // Those who agree share a sentence, or the row would not hold them.
    std::vector<std::string> names;
    for (const ShownSignal& other : scene.signals) {
      if (tile && other.signal.tile == tile) names.insert(names.begin(), senderOf(other.signal, *scene.room));
    }
    sentences.push_back(names.size() > 1
                            ? say("terminal.signal.allPoint", {{"names", names}, {"tile", *tile}})
                            : narrate(shown.signal, *scene.room));
  }
  return joined(sentences);
}

void drawMessage(Picture& picture, int row, const Scene& scene, const std::string& lead) {
  const Mirror& room = *scene.room;
  if (scene.field != nullptr) return drawField(picture, row, *scene.field, scene);
  Remark message = scene.prompt.empty() ? scene.remark : Remark{scene.prompt, Style::accent};
  if (scene.reviewer != nullptr && message.text.empty())
    message = {stepSentence(*scene.reviewer), Style::strong};
  if (message.text.empty() && room.state().coach && !scene.coachHidden && scene.builder == nullptr &&
      scene.privateBoard == nullptr)
    message = {narrate(*room.state().coach), Style::strong};
  const bool mayBeCut = message.text.empty();
  if (mayBeCut) message = {joined({lead, guidance(scene)}), Style::faint};
  const std::string call = room.state().help ? say("table.helpAsked")
                                             : joined({fullSentence(room), callsSentence(room.workshop())});
  if (!call.empty() && (mayBeCut || picture.measure(message.text) <= textColumns(picture))) {
    picture.write({row, margin}, message.text, message.style);
    picture.write({row + 1, margin}, call, Style::suggestion);
  } else {
    drawParagraph(picture, row, messageRows, message.text, message.style);
  }
}

void drawKeys(Picture& picture, int row, const Shortcuts& shortcuts, const Arguments& facts) {
  std::vector<const Shortcut*> shown;
  for (const Shortcut& shortcut : shortcuts) {
    if (shortcut.offered) shown.push_back(&shortcut);
  }
  const auto columnsOf = [&](const Shortcut* shortcut) {
    return picture.measure(nameOf(shortcut->key) + ' ' + say(shortcut->label, facts));
  };
  std::vector<Point> places;
  const auto layOut = [&] {
    places.clear();
    Point next{row, margin};
    for (const Shortcut* shortcut : shown) {
      if (next.column + columnsOf(shortcut) > margin + textColumns(picture)) next = {next.row + 1, margin};
      places.push_back(next);
      next.column += columnsOf(shortcut) + gutter;
    }
  };
  // The last three lead to all the others, so in a wordy language those before them give way.
  constexpr std::size_t alwaysShown = 3;
  for (layOut(); shown.size() > alwaysShown && places.back().row >= row + footerRows - messageRows; layOut())
    shown.erase(shown.end() - alwaysShown - 1);

  for (std::size_t index = 0; index < shown.size(); ++index) {
    const Shortcut& shortcut = *shown[index];
    picture.addTarget({places[index], {1, columnsOf(&shortcut)}}, shortcut.key);
    picture.write(picture.write(places[index], nameOf(shortcut.key) + ' ', Style::accent),
                  say(shortcut.label, facts), Style::plain);
  }
}

void drawParagraph(Picture& picture, int row, int rows, std::string_view text, Style style) {
  const auto lines = picture.wrap(textColumns(picture), text);
  for (int index = 0; index < std::min(rows, static_cast<int>(lines.size())); ++index) {
    picture.write({row + index, margin}, lines[index], style);
  }
}

bool fitsMessageRows(std::string_view text, Extent window) {
  const Picture picture(window, Charset::utf8);
  return std::ssize(picture.wrap(textColumns(picture), text)) <= messageRows;
}

}  // namespace tileturn::client
