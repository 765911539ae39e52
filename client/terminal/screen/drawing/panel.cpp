#include <fmt/format.h>

#include "client/terminal/screen/drawing/parts.hpp"

namespace tileturn::client {

using namespace protocol;

namespace {

// Fills its area from the top, and drops what comes after the last row.
class Panel {
 public:
  Panel(Picture& picture, Area area, const Mirror& room) : picture_(picture), area_(area), room_(room) {}

  void addScore() {
    const State& state = room_.state();
    for (const std::string& sentence : resultSentences(room_)) {
      for (const std::string& line : picture_.wrap(width(), sentence)) addLine(line, Style::strong);
    }
    if (state.result) return;
    const int tiles = state.settings.size * state.settings.size - 1;
    addLine(say("terminal.panel.score", {{"moves", state.moves},
                                         {"home", state.home},
                                         {"tiles", tiles},
                                         {"hintsOn", state.settings.hints},
                                         {"hints", state.hints}}),
            Style::strong);
    if (state.coach && !state.coach->isReached()) addLine(say("terminal.coach.legend"), Style::suggestion);
  }

  void addPlayers() {
    const State& state = room_.state();
    addHeading(say("terminal.panel.players", {{"players", state.players.size()},
                                              {"seats", state.settings.seats},
                                              {"watching", state.spectators},
                                              {"locked", state.locked}}));
    for (const Player& player : state.players) addPlayer(player);
    for (const std::string& sentence : agreementSentences(room_, fit(width() / 4)))
      addLine(sentence, Style::accent);
    if (!state.votes.empty()) addLine(votesSentence(state), Style::accent);
  }

  void addRealBoard() {
    const BoardView view{.size = room_.state().settings.size,
                         .board = room_.state().board,
                         .caption = say("terminal.copy.real")};
    const Extent extent = boardExtent(view.size, tileExtents.back());
    if (extent.rows > rowsLeft() || extent.columns > width()) return;
    // A click on it must not be taken for one on the copy.
    const Point corner{area_.corner.row + rowsUsed_, area_.corner.column};
    picture_.addTarget({corner, extent}, tabKey);
    drawBoard(picture_, corner, tileExtents.back(), view);
    rowsUsed_ += extent.rows;
  }

  // The end of a long list is what matters.
  void addTried(const Copy& copy) {
    constexpr std::size_t mostLines = 2;
    addLine(copy.author()
                ? say("terminal.copy.watching", {{"name", fit(width() / 2)(room_.nameOf(*copy.author()))},
                                                 {"step", copy.step()},
                                                 {"steps", copy.lastStep()}})
                : say("terminal.copy.tried", {{"count", copy.step()}}),
            Style::unreal);
    const auto lines = picture_.wrap(width(), say("terminal.panel.list", {{"eachItem", copy.tried()}}));
    for (std::size_t index = lines.size() - std::min(lines.size(), mostLines); index < lines.size(); ++index)
      addLine(lines[index], Style::plain);
  }

  // The rows round the present step.
  void addRoute(const WalkThrough& walk) {
    addHeading(walk.playing ? say("terminal.panel.playingRoute", {{"route", titleOf(walk.route)}})
                            : titleOf(walk.route));
    const std::vector<Move> moves = movesAlong(walk.start, walk.tiles);
    const int last = static_cast<int>(moves.size());
    const int first = std::clamp(walk.step - rowsLeft() / 2, 0, std::max(0, last + 1 - rowsLeft()));
    for (int step = first; step <= last && rowsLeft() > 0; ++step) {
      const std::string what = step == 0 ? say("terminal.panel.stepZero") : describe(moves[step - 1]);
      const Style style = step == walk.step ? Style::accent : step < walk.step ? Style::plain : Style::faint;
      addLine(fmt::format("{} {:>3}.  {}", step == walk.step ? "▸" : " ", step, what), style);
    }
  }

  void addLog() {
    const auto mostLines = static_cast<std::size_t>(std::max(0, rowsLeft() - 2));
    std::vector<std::string> lines;
    for (std::size_t end = room_.log().size(); end > 0; --end) {
      const std::string sentence = narrate(room_.log()[end - 1], room_, fit(width() / 2));
      if (sentence.empty()) continue;
      const auto entry = picture_.wrap(width(), sentence);
      if (lines.size() + entry.size() > mostLines) break;
      lines.insert(lines.begin(), entry.begin(), entry.end());
    }
    if (!lines.empty()) addHeading(say("terminal.panel.log"));
    for (const std::string& line : lines) addLine(line, Style::plain);
  }

 private:
  int width() const { return area_.extent.columns; }
  int rowsLeft() const { return area_.extent.rows - rowsUsed_; }

  FitName fit(int columns) const {
    return [this, columns](const std::string& name) { return picture_.cut(columns, name); };
  }

  Point addLine(std::string_view text, Style style, int columnsSpared = 0) {
    if (rowsLeft() <= 0) return {-1, -1};
    return picture_.write({area_.corner.row + rowsUsed_++, area_.corner.column}, text, style,
                          width() - columnsSpared);
  }

  void addHeading(std::string_view text) {
    constexpr int rowsForSpacing = 10;
    if (area_.extent.rows >= rowsForSpacing) ++rowsUsed_;
    addLine(text, Style::faint);
  }

  void addPlayer(const Player& player) {
    const State& state = room_.state();
    auto remarks = remarksOn(player, &room_);
    for (const Share& share : state.result ? state.result->shares : std::vector<Share>{}) {
      if (share.player == player.id) remarks.push_back(describe(share));
    }
    const std::string note =
        remarks.empty() ? "" : "  " + say("terminal.panel.list", {{"eachItem", remarks}});
    const int noteColumns = std::min(picture_.measure(note), width() * 2 / 3);
    const bool moves = state.phase == Phase::playing && state.turn && state.turn->player == player.id;
    const Point end = addLine((moves ? "▸ " : "  ") + player.shownName(),
                              moves ? Style::accent : Style::plain, noteColumns);
    picture_.write(end, note, Style::faint, area_.corner.column + width() - end.column);
  }

  Picture& picture_;
  Area area_;
  const Mirror& room_;
  int rowsUsed_ = 0;
};

}  // namespace

void drawPanel(Picture& picture, Area area, const Mirror& room) {
  Panel panel(picture, area, room);
  const auto& walk = room.state().walk;
  if (!room.isWorkshop()) {
    panel.addScore();
    if (!walk) panel.addPlayers();
  }
  walk ? panel.addRoute(*walk) : panel.addLog();
}

void drawCopyPanel(Picture& picture, Area area, const Mirror& room, const Copy& copy) {
  Panel panel(picture, area, room);
  panel.addRealBoard();
  panel.addTried(copy);
  panel.addPlayers();
}

void drawSeries(Picture& picture, Area area, const Tiles& slides) {
  const auto [top, left] = area.corner;
  picture.write(area.corner, say("terminal.build.slides", {{"count", slides.size()}}), Style::strong);
  const auto lines = picture.wrap(area.extent.columns, say("terminal.panel.list", {{"eachItem", slides}}));
  const int shown = std::min(static_cast<int>(lines.size()), area.extent.rows - 2);
  for (int row = 0; row < shown; ++row)
    picture.write({top + 2 + row, left}, lines[lines.size() - shown + row], Style::plain);
}

}  // namespace tileturn::client
