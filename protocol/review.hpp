#pragma once

#include "common/puzzle/milestones.hpp"
#include "protocol/http_bodies.hpp"

// A round looked back on.
namespace tileturn::protocol {

struct Mark {
  bool closer = false;
  bool proven = false;
  std::optional<Move> better;
  bool helps = false;

  static void describe(auto& form) {
    form.required("closer", &Mark::closer);
    form.required("proven", &Mark::proven);
    form.required("better", &Mark::better, "For a move that went farther.");
    form.required(
        "helps", &Mark::helps,
        "It went closer to the target or to the milestone in hand, or followed the coach's method.");
  }
};

struct Milestone {
  MilestoneName name = MilestoneName::last;
  bool reached = false;
  int after = 0;
  int to = 0;
  int moves = 0;
  int helped = 0;
  Millis elapsed{};
  std::vector<MemberId> players;

  static void describe(auto& form) {
    form.about("The moves after `after`, up to the one that first reached it or ended the round.");
    form.required("name", &Milestone::name, "`last` is the last 3×3.");
    form.required("reached", &Milestone::reached);
    form.required("after", &Milestone::after);
    form.required("to", &Milestone::to);
    form.required("moves", &Milestone::moves, "Those that the result counts.");
    form.required("helped", &Milestone::helped, "Of those moves.");
    form.required("elapsedMs", &Milestone::elapsed, "That they took.");
    form.required("players", &Milestone::players, "Who made or planned them.");
  }
};

struct Detour {
  int from = 0;
  int to = 0;
  bool returned = false;

  int length() const { return to - from + 1; }

  static void describe(auto& form) {
    form.about("From a move that went farther to the one that made up for it.");
    form.required("from", &Detour::from);
    form.required("to", &Detour::to);
    form.required("returned", &Detour::returned, "False if the round ended first.");
  }
};

struct Contribution {
  MemberId player;
  int moves = 0;
  int closer = 0;
  int hints = 0;
  int suggestionsTaken = 0;

  static void describe(auto& form) {
    form.about("`moves` and `hints` are the result's.");
    form.required("player", &Contribution::player);
    form.required("moves", &Contribution::moves);
    form.required("closer", &Contribution::closer, "Of those moves.");
    form.required("hints", &Contribution::hints);
    form.required("suggestionsTaken", &Contribution::suggestionsTaken,
                  "Moves of others that followed theirs.");
  }
};

struct Review {
  std::string code;
  Names names;
  RoundLog round;
  std::vector<Bounds> distances;
  std::vector<Mark> marks;
  bool exact = true;
  std::optional<int> firstWrongTurn;
  std::optional<Detour> longestDetour;
  std::vector<Contribution> players;
  std::vector<Phrase> sentences;
  std::vector<Milestone> milestones;
  std::vector<Phrase> story;

  static void describe(auto& form) {
    form.about("Moves are numbered from 1, undone ones included.");
    form.required("code", &Review::code, As::roomCode);
    form.merged(&Review::round);
    form.computed("result", [](const Review& self) { return self.round.result; });
    form.required("names", &Review::names);
    form.required("distances", &Review::distances, "From the target: at the start, and after each move.");
    form.required("marks", &Review::marks, "For each move.");
    form.required("exact", &Review::exact,
                  "Whether every distance is proven. If not, what follows from them is an estimate.");
    form.required("firstWrongTurn", &Review::firstWrongTurn);
    form.required("longestDetour", &Review::longestDetour);
    form.required("players", &Review::players, "In order of first appearance.");
    form.required("milestones", &Review::milestones, "None on 3×3, nor any that the start had reached.");
    form.required("story", &Review::story, As::english, "What went well. Show it first.");
    form.required("storyKeyed", &Review::story);
    form.required("sentences", &Review::sentences, As::english, "How it compares with the shortest route.");
    form.required("sentencesKeyed", &Review::sentences);
  }
};

struct Outline {
  Names names;
  std::vector<Milestone> milestones;
  std::vector<Phrase> story;

  static void describe(auto& form) {
    form.about("What a review can tell before any position is measured.");
    form.required("names", &Outline::names);
    form.required("milestones", &Outline::milestones, "As in the review, but `helped` is not yet counted.");
    form.required("story", &Outline::story, As::english);
    form.required("storyKeyed", &Outline::story);
  }
};

struct ReviewProgress {
  std::size_t done = 0;
  std::size_t total = 0;
  std::optional<Outline> outline;

  static void describe(auto& form) {
    form.required("done", &ReviewProgress::done, "Positions measured.");
    form.required("total", &ReviewProgress::total);
    form.optional("outline", &ReviewProgress::outline);
  }
};

struct ReviewAnswer {
  Phrase text;

  static void describe(auto& form) {
    form.required("text", &ReviewAnswer::text, As::english);
    form.required("textKeyed", &ReviewAnswer::text);
  }
};

using ReviewReply = std::variant<ReviewProgress, Review, ReviewAnswer>;

}  // namespace tileturn::protocol
