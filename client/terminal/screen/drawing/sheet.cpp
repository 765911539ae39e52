#include "client/terminal/screen/drawing/parts.hpp"
#include "common/base/text.hpp"

namespace tileturn::client {
namespace {

constexpr int keyColumns = 6;
constexpr int commandColumns = 26;
constexpr int meaningColumns = 46;

// Breaks a report into pages, and draws the one that is wanted.
class Pages {
 public:
  Pages(Picture& picture, Area area) : picture_(picture), area_(area) {}

  void addText(std::string_view text, Style style, int indent = 0) {
    for (const std::string& line : picture_.wrap(area_.extent.columns - indent, text)) {
      add(1, [=, this](Point start) { picture_.write({start.row, start.column + indent}, line, style); });
    }
  }

  void addBoard(const Board& board, const std::string& label) {
    const int spare = area_.extent.rows - used_ - linkRows;
    const Extent tile = largestTile(board.size(), {spare, area_.extent.columns}).value_or(tileExtents.back());
    add(boardExtent(board.size(), tile).rows, [=, this](Point start) {
      drawBoard(picture_, start, tile,
                {.size = board.size(), .board = board, .caption = label, .isPrivate = !label.empty()});
    });
  }

  // From edge to edge, so that selecting its rows picks up nothing else.
  void addLink(const std::string& link) {
    const std::u32string text = decodeUtf8(picture_.cut(static_cast<int>(link.size()), link));
    const auto columns = static_cast<std::size_t>(std::max(1, picture_.extent().columns));
    addSpace();
    for (std::size_t from = 0; from < text.size(); from += columns) {
      add(1, [=, this](Point start) {
        picture_.write({start.row, 0}, encodeUtf8(text.substr(from, columns)), Style::accent);
      });
    }
    picture_.releaseMouse();
  }

  void addChapter(const Chapter& chapter) {
    const bool isWide = area_.extent.columns >= keyColumns + commandColumns + meaningColumns;
    if (used_ > 0 && used_ + 2 + std::ssize(chapter.usages) > area_.extent.rows) turnPage();
    addSpace();
    addText(say(chapter.title), Style::strong);
    for (const Usage& usage : chapter.usages) {
      add(1, [=, this](Point start) {
        picture_.write(start, usage.keys, Style::accent);
        start.column += keyColumns;
        isWide ? drawUsage(picture_, start, usage)
               : void(picture_.write(start, usage.shownForms(), Style::plain));
      });
      if (!isWide) addText(say(usage.meaning), Style::faint, keyColumns + gutter);
    }
  }

  int count() const { return page_ + 1; }

  void draw(int page) const {
    for (const Block& block : blocks_) {
      if (block.page == page) block.draw({area_.corner.row + block.row, area_.corner.column});
    }
  }

 private:
  static constexpr int linkRows = 2;

  struct Block {
    int page;
    int row;
    std::function<void(Point)> draw;
  };

  void add(int rows, std::function<void(Point)> draw) {
    if (used_ > 0 && used_ + rows > area_.extent.rows) turnPage();
    blocks_.push_back({page_, used_, std::move(draw)});
    used_ += rows;
  }

  void addSpace() { used_ += used_ > 0 ? 1 : 0; }

  void turnPage() {
    ++page_;
    used_ = 0;
  }

  Picture& picture_;
  Area area_;
  std::vector<Block> blocks_;
  int page_ = 0;
  int used_ = 0;
};

}  // namespace

void drawSheet(Picture& picture, Area area, const Report& report, int pagesTurned) {
  --area.extent.rows;
  Pages pages(picture, area);
  for (const std::string& sentence : report.sentences) pages.addText(sentence, Style::plain);
  if (report.board) pages.addBoard(*report.board, report.boardLabel);
  if (!report.link.empty()) pages.addLink(report.link);
  for (const Chapter& chapter : report.help) pages.addChapter(chapter);

  const int page = pageAfter(pagesTurned, pages.count());
  pages.draw(page);
  const char* more = page + 1 < pages.count() ? "terminal.keys.more" : "terminal.keys.fromTop";
  drawKeys(picture, area.corner.row + area.extent.rows,
           {{Direction::right, more, "", pages.count() > 1},
            {':', "terminal.keys.type", "", !report.help.empty()},
            {escapeKey, "terminal.keys.close"}},
           {{"page", page + 1}, {"pages", pages.count()}});
}

void drawUsage(Picture& picture, Point start, const Usage& usage) {
  picture.write(start, usage.shownForms(), Style::plain);
  picture.write({start.row, start.column + commandColumns}, say(usage.meaning), Style::faint);
}

}  // namespace tileturn::client
