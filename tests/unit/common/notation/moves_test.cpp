#include <fmt/core.h>
#include <gmock/gmock.h>

#include "common/notation/move_check.hpp"
#include "common/puzzle/starts.hpp"

namespace tileturn {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

std::string verdictOn(std::string_view text, const Board& start = longerLayout(),
                      std::optional<int> round = {}) {
  const auto moves = readMoves(text, round);
  return say(moves ? checkMoves(start, *moves).verdict : moves.error());
}

TEST(ReadMoves, TakesEverySpelling) {
  for (const char* text : {
           "5, 6, 3, 2, 1, 4, 7, 8.",
           "[5,6,3,2,1,4,7,8]",
           "5–6–3–2–1–4–7–8",
           "5 → 6 → 3 -> 2 > 1 / 4; 7 8",
           "Key: 5 6 3 2 1 4 7 8",
           "Our solution\r\n5\r\n6\r\n3\r\n\r\n2\r\n1\r\n4\r\n7\r\n8\r\n",
           "1. 5 left\n2. 6 down\n3. 3 right\n4. 2 right\n5. 1 up\n6. 4 up\n7. 7 left\n8. 8 left",
           "LDR2U2L2",
           "1. Ana 5 6 3\n2. Ben Ali: 2 1 pass\n3. Zoë pass\n4. 4 7 8",
           "step,direction\n1,left\n2,down\n3,right\n4,right\n5,up\n6,up\n7,left\n8,left",
           "  8 moves, proven shortest\n  Tiles:      5 6 3 2 1 4 7 8\n  Directions: LDR2U2L2\n",
           R"({"board":[2,3,6,1,0,5,4,7,8],"length":8,"tiles":[5,6,3,2,1,4,7,8],"directions":"LDR2U2L2"})",
           "l d r r\nuull",
           "Left, down, right, right, up, up, left, left",
           "←↓→→↑↑←←",
       }) {
    EXPECT_EQ(verdictOn(text), "Solved in 8 moves.") << text;
  }
}

TEST(ReadMoves, TakesAnAnsiFilesNamesAndTitlesAndGuessesAtNothingElse) {
  for (const char* text : {"5�6�3 � 2�1�4�7�8", "L�sung f�r 3�3\n1. L�a 5�6�3\n2. Zo�l 2 1\n3. �mile 4 7 8",
                           "Partie n�3\n5 6 3 2 1 4 7 8", "� 2026\n5 6 3 2 1 4 7 8"}) {
    EXPECT_EQ(verdictOn(text), "Solved in 8 moves.") << text;
  }
  for (const char* text : {"����", "� 3\n5 6", "�5\n5 6", "5 f�nf", "left�down", "�LDR2�"}) {
    EXPECT_THAT(verdictOn(text), HasSubstr("Save the file as UTF-8")) << text;
  }
}

TEST(ReadMoves, SaysWhatWentWrongOnPaper) {
  EXPECT_THAT(verdictOn("563 214 78"), HasSubstr("no tile 563 (put a space between tiles)"));
  EXPECT_THAT(verdictOn("5 8 8", easyLayout()), HasSubstr("It was solved at move 2"));
  EXPECT_THAT(verdictOn("1. Ana 5 six 3"), HasSubstr("is not a move"));
  EXPECT_THAT(verdictOn("1. l5x 6 3"), HasSubstr("is not a move"));
}

TEST(ReadMoves, NeverTakesMovesForATitleOrForSeparators) {
  EXPECT_THAT(verdictOn("Ana 5 pass\n6 3 2 1 4 7 8"), StartsWith(R"("ana" is not a move)"));
  EXPECT_THAT(verdictOn("Our moves\nAna 5\n6 3 2 1 4 7 8"), StartsWith(R"("ana" is not a move)"));
  EXPECT_EQ(verdictOn("Table 5\nMarch 2027\n5 6 3 2 1 4 7 8"), "Solved in 8 moves.");
  EXPECT_THAT(verdictOn("1. →"), StartsWith("Not solved: after 1 move"));
}

TEST(ReadMoves, TakesALineOfAnyLength) {
  constexpr int times = 20'000;
  for (const auto& [toAndFro, route] : {std::pair{"5 5 ", "5 6 3 2 1 4 7 8."},
                                        {"LR", "LDR2U2L2"},
                                        {"L1R1", "LDR2U2L2 # and a remark"},
                                        {"←→", "←↓→→↑↑←←"},
                                        {"5→5→", "5→6→3→2→1→4→7→8"},
                                        {"05–05–", "5 6 3 2 1 4 7 8"},
                                        {"５，０５，", "5 6 3 2 1 4 7 8"},
                                        {"left、right、", "LDR2U2L2"},
                                        {"5 left,5 right,", "5 l 6 d 3 r 2 r 1 u 4 u 7 l 8 l"}}) {
    std::string line = "Moves: ";
    for (int time = 0; time < times; ++time) line += toAndFro;
    EXPECT_EQ(verdictOn(line + route), "Solved in 40008 moves.") << toAndFro;
    EXPECT_EQ(verdictOn(fmt::format("# {0}\n5 6 3 2 # {0}\n1 4 7 8", line)), "Solved in 8 moves.")
        << toAndFro;
  }
}

TEST(ReadMoves, TakesOurLogHoweverItIsSaved) {
  const std::string log =
      "round,move,kind,tile,direction,player,helper,elapsed_ms\n1,1,slide,5,up,\"O'Neil, "
      "A\",,4\n1,2,hint,8,left,B,,9\n";
  EXPECT_EQ(verdictOn(log, easyLayout()), "Solved in 2 moves.");
  EXPECT_EQ(verdictOn("Class 4\n\"Player\";\"Tile\";\"Move\"\n\"a;b\";8.0;2\n;;\nc;5;1\n", easyLayout()),
            "Solved in 2 moves.");

  const std::string twoRounds = log + "3,1,slide,4,right,B,,9\n";
  EXPECT_THAT(verdictOn(twoRounds, easyLayout()), HasSubstr("rounds 1 and 3"));
  EXPECT_THAT(verdictOn(twoRounds, easyLayout(), 9), HasSubstr("none for round 9"));
  EXPECT_THAT(verdictOn(log + "#N/A,3,slide,8,right\n"), StartsWith("Line 4 of the log: its round"));
  EXPECT_EQ(verdictOn(twoRounds, easyLayout(), 1), "Solved in 2 moves.");
  EXPECT_THAT(verdictOn(log + "1,3,slide,n/a,up\n"), StartsWith("Line 4 of the log: its tile"));
  EXPECT_THAT(verdictOn(log + "1,2,slide,8,up\n"), HasSubstr("move 2 is there twice"));
}

TEST(ReadMoves, NamesTheCause) {
  EXPECT_THAT(verdictOn("5, six, 3"), StartsWith(R"("six" is not a move)"));
  EXPECT_THAT(verdictOn("lefft\nLDR2U2L2"), StartsWith(R"("lefft" is not a move)"));
  EXPECT_THAT(verdictOn("LDX"), StartsWith(R"("ldx" is not a move)"));
  EXPECT_THAT(verdictOn("L D R 2"), HasSubstr("a tile or a count"));
}

TEST(CheckMoves, NamesTheFirstImpossibleMove) {
  EXPECT_EQ(verdictOn("5 1 9"),
            "Move 2 is impossible: tile 1 is not beside the gap. The board is then 2 3 6/1 5 0/4 7 8, where "
            "only 5, 6 "
            "or 8 can move.");
  EXPECT_THAT(verdictOn("L2"), StartsWith("Move 2 is impossible: no tile can move left."));
  EXPECT_THAT(verdictOn("9"), HasSubstr("there is no tile 9"));
  EXPECT_THAT(verdictOn("5 up"), HasSubstr("can only go left, not up"));
  EXPECT_EQ(verdictOn("5"), "Not solved: after 1 move the board is 2 3 6/1 5 0/4 7 8.");
  EXPECT_THAT(verdictOn("5 8 8", easyLayout()), StartsWith("Not solved"));
}

TEST(CheckMoves, SaysWhenTheDirectionsAreTheGaps) {
  EXPECT_THAT(verdictOn("RUL2D2R2"), HasSubstr("the gap's directions"));
  EXPECT_THAT(verdictOn("RUL2D2R"), Not(HasSubstr("the gap's directions")));
}

TEST(WriteDirections, CountsRepeats) {
  EXPECT_EQ(writeDirections(longerLayout(), {5, 6, 3, 2, 1, 4, 7, 8}), "LDR2U2L2");
}

}  // namespace
}  // namespace tileturn
