#include <gmock/gmock.h>

#include "common/puzzle/starts.hpp"
#include "tests/unit/boards.hpp"

namespace tileturn {
namespace {

using testing::HasSubstr;

std::string complaintAbout(std::string_view text) {
  const auto read = readBoard(text);
  return read ? "read as " + writeBoard(*read) : read.error().message;
}

TEST(ReadBoard, TakesEverySpelling) {
  for (const char* text : {
           "2 3 6/1 0 5/4 7 8",
           "2 3 6 1 0 5 4 7 8",
           "3x3:2,3,6,1,0,5,4,7,8",
           "3:2,3,6,1,0,5,4,7,8",
           "[[2,3,6],[1,0,5],[4,7,8]]",
           "[[2, 3, 6],\n [1, None, 5],\n [4, 7, 8]]",
           "((2,3,6),(1,,5),(4,7,8))",
           "2–3–6, 1–blank–5, 4–7–8.",
           "2 3 6\r\n1 X 5\r\n4 7 8\r\n",
           "\uFEFF02 03 06 / 01 __ 05 / 04 07 08",
           "2\t3\t6\n1\t\t5\n4\t7\t8\n",
           "2;3;6\n1;;5\n4;7;8",
           "2,3,6,1,,5,4,7,8",
           "   2   3   6\n   1 gap   5\n   4   7   8",
           "2,3,6,\n1,NULL,5,\n4,7,8,",
           "+---+---+---+\n| 2 | 3 | 6 |\n| 1 |   | 5 |\n| 4 | 7 | 8 |\n+---+---+---+",
           "┌─┬─┬─┐\n│2│3│6│\n│1│ │5│\n│4│7│8│\n└─┴─┴─┘",
       }) {
    EXPECT_EQ(complaintAbout(text), "read as 2 3 6/1 0 5/4 7 8") << text;
  }
}

TEST(ReadBoard, TakesAnEmptyCellAtEitherEdge) {
  EXPECT_EQ(complaintAbout("\t1\t2\n3\t4\t5\n6\t7\t8"), "read as 0 1 2/3 4 5/6 7 8");
  EXPECT_EQ(complaintAbout("1,2,3\n4,5,6\n8,7,"), "read as 1 2 3/4 5 6/8 7 0");
}

TEST(ReadBoard, ReadsWhatIsWritten) {
  Random random(1);
  for (const int size : {3, 4, 5}) {
    const Board drawn = uniformBoard(size, random);
    EXPECT_EQ(board(writeBoard(drawn)), drawn);
  }
}

TEST(ReadBoard, NamesTheCause) {
  EXPECT_THAT(complaintAbout("1 2 3/4 5 5/7 8 0"), HasSubstr("5 is there twice and 6 is missing"));
  EXPECT_THAT(complaintAbout("1 2 3/4 5 6/7 8 9"), HasSubstr("no tile 9"));
  EXPECT_THAT(complaintAbout("1 2 3 4 5 6 7 8"), HasSubstr("this one has 8"));
  EXPECT_THAT(complaintAbout("1 2 3/4 5/6 7 8 0"), HasSubstr("row 2 has 2 squares"));
  EXPECT_THAT(complaintAbout("1 2 3/4 five 6/7 8 0"), HasSubstr(R"("five" is not a tile)"));
  EXPECT_THAT(complaintAbout("1 2 3/4 -5 6/7 8 0"), HasSubstr(R"("-5" is not a tile)"));
  EXPECT_THAT(complaintAbout("1 2 3/4 5.6/7 8 0"), HasSubstr(R"("5.6" is not a tile)"));
  EXPECT_THAT(complaintAbout("99999999999999999999"), HasSubstr("is not a tile"));
  EXPECT_THAT(complaintAbout(" \n"), HasSubstr("empty"));
  EXPECT_THAT(complaintAbout("4x3:1,2,3,4,5,6,7,8,9,10,0,11"), HasSubstr("not square"));
  EXPECT_THAT(complaintAbout("4x4#12345"), HasSubstr("seed"));
  EXPECT_THAT(complaintAbout("4x4:2,3,6,1,0,5,4,7,8"), HasSubstr("lists 9"));
}

}  // namespace
}  // namespace tileturn
