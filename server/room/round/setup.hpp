#pragma once

#include <optional>

#include "common/puzzle/route.hpp"
#include "server/room/vocabulary.hpp"

namespace tileturn::room {

// All that the host has chosen. The default is the classic rule set.
struct Setup {
  protocol::Settings settings;
  protocol::PuzzleChoice puzzle = protocol::NamedPuzzle::shuffle;
  bool operator==(const Setup&) const = default;
};

// What a Setup deals. A key that takes a search of its own is found later, so that dealing stays quick.
struct Puzzle {
  Board start;
  std::optional<Route> key;        // The solver's, which depends on the start alone. See answerKey.
  std::optional<std::string> day;  // Whose daily puzzle it is.
  bool operator==(const Puzzle&) const = default;
};

// The result always has a puzzle of its size that can be solved and is not solved yet.
Result<Setup, Refusal> changeSetup(Setup setup, const protocol::SettingsChange& change);

// Every deal stores its setup, so a series of slides too long to be the key gives way to its board.
Setup worthKeeping(Setup setup);

// The start, if the setup alone says what it is.
std::optional<Board> fixedStart(const Setup& setup);

// Whether each deal is another board.
bool isDrawn(const Setup& setup);

// The recorded series reversed, if there is one and the solver's route is no shorter.
protocol::AnswerKey answerKey(const protocol::PuzzleChoice& choice, const Board& start, const Route& solvers);

}  // namespace tileturn::room
