#pragma once

#include "protocol/server_messages.hpp"

// A round looked back on. review.md describes each field.
namespace tileturn::protocol {

struct Mark {
  bool closer = false;
  bool proven = false;
  std::optional<Move> better;
};

// By the moves' numbers, from 1.
struct Detour {
  int from = 0;
  int to = 0;
  bool returned = false;

  int length() const { return to - from + 1; }
};

struct Contribution {
  MemberId player;
  int moves = 0;
  int closer = 0;
  int hints = 0;
  int suggestionsTaken = 0;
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
};

struct ReviewProgress {
  std::size_t done = 0;
  std::size_t total = 0;
};

struct ReviewAnswer {
  Phrase text;
};

std::string encode(const Review& review);
std::string encode(const ReviewAnswer& answer);
std::string encode(const ReviewProgress& progress);

using ReviewReply = std::variant<ReviewProgress, Review, ReviewAnswer>;

// Gives the server's own refusal when the body is an error.
Result<ReviewReply, Refusal> decodeReview(std::string_view body);

}  // namespace tileturn::protocol
