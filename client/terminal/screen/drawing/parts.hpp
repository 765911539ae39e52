#pragma once

#include "client/terminal/screen/drawing/scene.hpp"

// The parts that layout.cpp puts together.
namespace tileturn::client {

constexpr int margin = 1;
constexpr int gutter = 2;

inline int textColumns(const Picture& picture) {
  constexpr int widestPage = 100;
  return std::min(picture.extent().columns, widestPage) - 2 * margin;
}

// The last page is followed by the first.
constexpr int pageAfter(int turns, int pages) {
  return (turns % pages + pages) % pages;
}

// The board, in board.cpp.

// Largest first. The last has no room for a border.
inline constexpr std::array tileExtents{Extent{5, 11}, Extent{3, 7}, Extent{1, 5}};

// With its frame.
constexpr Extent boardExtent(int size, Extent tile) {
  return {size * tile.rows + 2, size * tile.columns + 4};
}

std::optional<Extent> largestTile(int size, Extent space);

struct BoardView {
  int size = Board::minSize;
  std::optional<Board> board;  // Hidden if empty.
  Tiles movable;               // By this screen's user.
  std::map<Tile, std::string> marks;
  std::string caption;
  std::vector<Square> finished;  // Dimmed by the coach.
  std::vector<Square> aimedAt;
  bool dimmed = false;
  std::map<Tile, std::string> notes;     // On the top edge: who moved it last, and its votes.
  std::map<Tile, std::string> pointers;  // The initials of those who point at it.
  bool isPrivate = false;
  bool rowColours = false;
};

// The round's board with its suggestions, or the walk-through's with the tile that has just moved.
BoardView viewOf(const Mirror& room);
BoardView viewOf(const PrivateBoard& board, const Mirror& room);
void markPointing(BoardView& view, const std::vector<ShownSignal>& signals, const Mirror& room);

void drawBoard(Picture& picture, Point corner, Extent tile, const BoardView& view);

// Beside the board, in panel.cpp: the counts or the result, the players, and as much of the log, or of a
// walk-through's route, as fits. Or else the slides of a puzzle that is being built.
void drawPanel(Picture& picture, Area area, const Mirror& room);
// Beside the copy: the real board, the moves tried and the plans.
void drawCopyPanel(Picture& picture, Area area, const Mirror& room, const Copy& copy);
void drawSeries(Picture& picture, Area area, const Tiles& slides);

// A review, in review.cpp: its position, with an arrow on the tile moved next; the story beside that; and the
// move below it. The analysis has a chart in place of the story, and a star on a better move.
BoardView viewOf(const Reviewer& reviewer);
void drawReview(Picture& picture, Area area, const Reviewer& reviewer);
std::string stepSentence(const Reviewer& reviewer);

// Below the board, in footer.cpp: a message and the key bar, or the command line and its hints.

constexpr int messageRows = 2;
constexpr int footerRows = messageRows + 2;

void drawFooter(Picture& picture, int row, const Scene& scene);
std::string signalsSentence(const Scene& scene);
// The footer without its keys. `lead` goes before the usual guidance.
void drawMessage(Picture& picture, int row, const Scene& scene, const std::string& lead = "");
// Each key can be clicked too. `facts` are for the labels.
void drawKeys(Picture& picture, int row, const Shortcuts& shortcuts, const Arguments& facts = {});
void drawParagraph(Picture& picture, int row, int rows, std::string_view text, Style style);
bool fitsMessageRows(std::string_view text, Extent window);

// A report in place of the board, in as many pages as it needs: sheet.cpp.

constexpr int fewestSheetRows = 2;

void drawSheet(Picture& picture, Area area, const Report& report, int pagesTurned);
void drawUsage(Picture& picture, Point start, const Usage& usage);

// A workshop's overview, in tables.cpp. It gives way to the workshop's own walk-through.

constexpr int fewestTableRows = 3;  // The headings, a table, and the count.

inline bool showsTables(const Mirror& room) {
  return room.isWorkshop() && !room.state().walk;
}

void drawTables(Picture& picture, Area area, const Mirror& room, int pagesTurned, Instant now);

}  // namespace tileturn::client
