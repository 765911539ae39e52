#include "common/notation/moves.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "common/notation/board_file.hpp"
#include "common/notation/boards.hpp"
#include "common/puzzle/starts.hpp"

namespace tileturn {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

std::string verdictOn(std::string_view text, const Board& start = longerLayout(),
                      std::optional<int> round = {}) {
  const auto check = checkMoves(start, sourceOf(text), {.round = round});
  return say(check ? check->verdict : check.error());
}

MoveCheck checked(std::string_view text, const CheckOptions& options = {}) {
  return *checkMoves(longerLayout(), sourceOf(text), options);
}

std::string noteOn(std::string_view text) {
  const auto note = checked(text).note;
  return note ? say(*note) : "";
}

TEST(ReadMoves, TakesALogAsPeopleCopyIt) {
  for (const char* text : {
           "1 Ana 5 6 3\n2 Ben 2 1 4\n3 Cy 7 8",
           "1 5 6 3\n2 2 1 4\n3 7 8",
           "1 5\n2 6 3 2\n3\n4 1 4 7\n6 8\n7\n8",
           "1 Ana 5 6 3\n2 Ben\n3 Mary Ann 2 1 4\n4 7 8 _\n5",
           "Ana 5 pass\nBen 6 3 2\nCy 1 4 7\nAna 8",
           "Ana 5\nBen 6\nCy 3\nAna 2\nBen 1\nCy 4\nAna 7\nBen 8",
           "Ana 5 6 (pass)\nBen 3 2 1\nCy 4 7 8.",
           "Ana 5: 6 3\nBen 2: 1 4\nCy 7: 8",
           "Ana 5 passen\nBen 6 Pasar\nCy 3 让过\nAna 2 1 4\nBen تمرير\nCy 7 8",
           "Ana5 6 3\nBen2 1 4\nCy7 8",
           "1 小明5 6 3\n2 小红2 1 4\n3 小刚7 8",
           "5 izquierda, 6 abajo, 3 rechts, 2 droite, 1 向上, 4 cima, 7 لليسار, 8 left",
           "Ana 5 6 3\n2 Ben 2 1 4\n3 Cy 7 8",
           "L 5 6 3\nD 2 1 4\nR 7 8",
           "L 5\nD 6\nR 3\nL 2\nD 1\nR 4\nL 7\nD 8",
           "1 Lulu 5 6 3\n2 Ana R 2 1 4\n3 J. D. 7 8",
           "1.Ana 5 6 3\n2)Ben 2 1 4\n3 - Cy 7 8\n4. ",
           "1 **Ana** 5 6 3\n2 @ben 2 1 4\n3 O'Neil 7 8",
           "Ana 5 6 3\nBen -\nCy 2 1 4\nAna 7 8",
           "#1 5 6 3\n#2 2 1 4\n7\n8.",
           "1 Ana 5 6 3\n1 Ben 2 1 4\n3 Mary Ann\n4 Cy 7 8",
           "1 5← 6↓\n2 3→ 2→\n3 1↑ 4↑\n4 7← 8←",
           "Move log\nStart 2 3 6/1 0 5/4 7 8\nTurn, player\tTiles\n1\tA\t5\t6\t3\n2\tB\t2 1 4\n3\tC\t7\t8\t",
           "Turn,Player,Tile,Tile,Tile\n1,Ana,5,6,3\n2,Ben,2,1,4\n3,Cy,7,8,",
           "1 Ana left down right\n2 Ben right up up\n3 Cy left left",
           "5← 6↓ 3→ 2→ 1↑ 4↑ 7← 8←",
           "5←6↓3→2→1↑4↑7←8←",
           "←5 ↓6 →3 →2 ↑1 ↑4 ←7 ←8",
           "1 Ana 5⬅️ 6⬇️ 3➡️\n2 Ben 2R 1U 4up\n3 Cy 7 left 8 left",
           "٥ ٦ ٣ ٢ ١ ٤ ٧ ٨",
           "١ ليلى ٥، ٦، ٣\n\u200F٢ عمر ۲ ۱ ۴\n३ 小明 ७、８。",
           R"(route = "LDRRUULL")",
           "const d = ['L', 'D', 'R', 'R', 'U', 'U', 'L', 'L']; // shortest",
           "best_moves=[5,6,3,2,1,4,7,8] #shortest",
       }) {
    ASSERT_EQ(verdictOn(text), "Solved in 8 moves.") << text;
    EXPECT_EQ(noteOn(text), "") << text;
  }
}

TEST(ReadMoves, LetsTheBoardDecide) {
  EXPECT_THAT(verdictOn("1 5 6 3\n2 2 8 4\n3 7 8"), StartsWith("Move 5 is impossible: tile 8"));
  EXPECT_THAT(verdictOn("1 Ana 8 6 3\n2 Ben 2 1 4"), StartsWith("Move 1 is impossible: tile 8"));
  EXPECT_THAT(verdictOn("L 5 6 3\nD 2 8 4"), StartsWith("Move 5 is impossible: tile 8"));
  EXPECT_THAT(verdictOn("Table 1\n1 Ana 8 6 3"), StartsWith("Move 1 is impossible: tile 8"));
  EXPECT_THAT(verdictOn("Round 2\n5 6 8"), StartsWith("Move 3 is impossible: tile 8"));
  EXPECT_THAT(verdictOn("1 Ana 5 six 3\n2 Ben 2 1 4"), StartsWith(R"("six" is not a move)"));
  EXPECT_THAT(verdictOn("Ana 5 six 3\nBen 2 1 4"), StartsWith(R"("six" is not a move)"));
  EXPECT_THAT(verdictOn("Ana 4\nBen 5 6 3\nAna 2 1 4\nBen 7 8"), StartsWith("Move 1 is impossible: tile 4"));
  EXPECT_THAT(verdictOn("1 1 1"), StartsWith("That could be 3 moves (1 1 1) or 2 moves (1 1)"));
  // None of these has a turn's number or a title to drop.
  for (const char* text :
       {"1 5 6 3 2 1 4 7 8", "1\n5\n6\n3\n2\n1\n4\n7\n8", "2 5 6 3\n2 1 4\n7 8",
        "Ana 8 pass\nBen 5 6 3 2 1 4 7 8", "up up\nLDR2U2L2", "Ana 1 5 6\nBen 3 2 1", "5 6 3\n1 2 1 4"}) {
    EXPECT_THAT(verdictOn(text), HasSubstr("is impossible")) << text;
  }
}

// A random walk, written down in one of the ways that a table might.
TEST(ReadMoves, NeverMisjudgesASoundLog) {
  const std::vector<std::vector<std::string>> tables{{""},
                                                     {"Ana", "Ben Ali", "Cy"},
                                                     {"L", "D", "R"},
                                                     {"Player 1", "Player 2"},
                                                     {"Sam", "Sam (2)"},
                                                     {"Ana:", "Lulu:"}};
  Random random(3);
  int inDoubt = 0;
  for (int draw = 0; draw < 3000; ++draw) {
    const Board start = uniformBoard(3 + draw % 3, random);
    const auto& names = tables[random.below(static_cast<int>(tables.size()))];
    const std::string_view numbering = std::array{"", "{} ", "{}. "}[random.below(3)];
    std::string text = std::array{"", "Our log\n", "Table 4\n"}[random.below(3)];
    Board board = start;
    Tiles walked;
    for (std::size_t turn = 0; turn < 8; ++turn) {
      text += fmt::format(fmt::runtime(numbering), turn + 1) + names[turn % names.size()];
      for (int move = random.below(5) == 0 ? 1 : 0; move < 3; ++move) {
        const Tiles movable = board.movableTiles();
        walked.push_back(movable[random.below(static_cast<int>(movable.size()))]);
        board.slide(walked.back());
        text += fmt::format(" {}", walked.back());
      }
      text += '\n';
    }
    const auto check = checkMoves(start, sourceOf(text));
    if (check) {
      ASSERT_EQ(check->played, walked) << writeBoard(start) << "\n" << text;
    } else {
      ASSERT_THAT(say(check.error()), StartsWith("That could be")) << text;
      ++inDoubt;
    }
  }
  EXPECT_LT(inDoubt, 30);
}

TEST(ReadMoves, HasFewReadingsHoweverManyLinesAreDoubtful) {
  std::string text;
  for (int line = 0; line < 300; ++line) text += "Player 2:\nOur own team 2: _\n";
  EXPECT_EQ(verdictOn(text + "5 6 3 2 1 4 7 8"), "Solved in 8 moves.");
}

TEST(ReadMoves, SaysWhatItPassedOver) {
  EXPECT_THAT(noteOn("Round 2\nAna 5 6 3\nBen 2 1 4 7 8"), StartsWith(R"(Line 1: "round 2" was taken for)"));
  EXPECT_THAT(noteOn("left down\nrihgt right"), StartsWith(R"(Line 2: "rihgt" was taken for)"));
  EXPECT_THAT(noteOn("Ana 8 5 6 3\nBen 2 1 4"), StartsWith(R"(Line 1: "ana 8" was taken for)"));
  EXPECT_THAT(noteOn("Ana five six\nBen 3 2 1\nCy 4"), StartsWith(R"(Line 1: "ana five six" was taken for)"));
  EXPECT_EQ(noteOn("March 2027\n5 6"), "");
}

TEST(ReadMoves, TakesANameThatEndsInANumberAndSaysSo) {
  for (const char* text : {
           "1 Sam 5 6 3\n2 Sam (2) 2 1\n3 Sam 4 7 8",
           "1 Sam 5 6 3\n2 Sam 2: 2 1\n3 Sam 4 7 8",
           "1,Sam,5,6,3\n2,Sam 2,2,1,4\n3,Sam,7,8",
           "1 Player 1 5 6 3\n2 Player 2 2 1 4\n3 Player 3 7 8",
           "Player 1: Ana 5 6 3\nPlayer 2: 2 1 4\n3. Cy 7 8",
           "Turn 1 5 6 3\nTurn 2 2 1 4\nTurn 3 7 8",
           "Turn 1 Ana 5 6 3\nTurn 2 Ben 2 1 4\nTurn 3 Cy 7 8",
           "Turn 1\n5 6 3\nTurn 2\n2 1 4 7 8",
           "1.Ana 5 6 3\n2)P2 2 1 4\n3 - Cy 7 8",
       }) {
    EXPECT_EQ(verdictOn(text), "Solved in 8 moves.") << text;
    EXPECT_THAT(noteOn(text),
                testing::ContainsRegex("(sam .?2|player 1|turn 1|p2)[ :a-z]*. was taken for a name"))
        << text;
  }
}

TEST(ReadMoves, KeepsTheTurnsAsWritten) {
  EXPECT_THAT(checked("Ana 5 pass\nBen pass\nCy 6 3\nAna 2 1 4").turnEnds, testing::ElementsAre(1, 1, 3, 6));
  EXPECT_THAT(checked("5\n6\n3 2 1 4 7 8").turnEnds, testing::IsEmpty());
}

TEST(ReadMoves, TakesTheGapsDirectionsWhenTold) {
  EXPECT_TRUE(checked("RUL2D2R2", {.gap = true}).solves());
  EXPECT_TRUE(checked("5 6 3 2 1 4 7 8", {.gap = true}).solves());
  EXPECT_THAT(say(checked("R2", {.gap = true}).verdict), HasSubstr("the gap cannot move right"));
}

std::string savedGame(int position, std::string_view moves) {
  return fmt::format(
      "SAVEFILE:41:Simon Tatham's Portable Puzzle Collection\nVERSION :1:1\nGAME    :7:Fifteen\nPARAMS  "
      ":3:3x3\n"
      "CPARAMS :3:3x3\nDESC    :17:2,3,6,1,0,5,4,7,8\nNSTATES :1:9\nSTATEPOS:1:{}\n{}",
      position, moves);
}

TEST(SavedGame, GivesItsStartAndTheMovesThatStand) {
  const std::string route =
      "MOVE    :4:M2,1\nMOVE    :4:M2,0\nMOVE    :4:M0,0\nMOVE    :4:M0,2\nMOVE    :4:M2,2\n";
  std::string saved = savedGame(6, route);
  EXPECT_EQ(verdictOn(saved), "Solved in 8 moves.");
  EXPECT_THAT(verdictOn(savedGame(4, route)), StartsWith("Not solved: after 4 moves"));
  EXPECT_EQ(verdictOn(savedGame(8, "SOLVE   :1:S\nRESTART :17:2,3,6,1,0,5,4,7,8\n" + route)),
            "Solved in 8 moves.");
  EXPECT_THAT(verdictOn(savedGame(2, "SOLVE   :1:S\n")), HasSubstr("used Solve"));
  EXPECT_THAT(verdictOn(savedGame(7, route)), HasSubstr("cut short"));
  EXPECT_THAT(verdictOn(savedGame(2, "MOVE    :4:M0,0\n")), HasSubstr("damaged"));
  EXPECT_THAT(verdictOn(saved.substr(0, saved.find("GAME")) + "GAME    :3:Net"), HasSubstr("not of Fifteen"));

  const std::string twice = saved + saved;
  BoardFile file(sourceOf(twice));
  for (int game = 0; game < 2; ++game) EXPECT_EQ(*file.next().value().board, longerLayout());
  EXPECT_FALSE(file.next());
  EXPECT_EQ(*readBoard(saved), longerLayout());
  std::erase(saved, '\n');
  EXPECT_EQ(*readBoard(saved), longerLayout());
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
           "←↓→2↑2←2",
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
  EXPECT_EQ(verdictOn("Ana 5 pass\n6 3 2 1 4 7 8"), "Solved in 8 moves.");
  EXPECT_EQ(verdictOn("Our moves\nAna 5\n6 3 2 1 4 7 8"), "Solved in 8 moves.");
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
