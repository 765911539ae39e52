#pragma once

#include <optional>
#include <string>
#include <vector>

#include "protocol/state.hpp"

// What a host takes away: by table, and by person.
namespace tileturn::protocol {

// What one person did in one round.
struct Part {
  int moves = 0;
  int hints = 0;
  int suggestionsMade = 0;
  int suggestionsTaken = 0;
  bool operator==(const Part&) const = default;

  static void describe(auto& form) {
    form.required("moves", &Part::moves);
    form.required("hints", &Part::hints);
    form.required("suggestionsMade", &Part::suggestionsMade, "Plans and single tiles.");
    form.required("suggestionsTaken", &Part::suggestionsTaken, "Moves of others that followed theirs.");
  }
};

// A round that has started, as far as it has come.
struct RoundSummary {
  int round = 1;
  std::vector<std::string> players;
  Board start;
  Phase phase = Phase::playing;
  std::optional<Outcome> outcome;
  RoundResult result;
  int workshopRound = 1;
  bool extra = false;              // Dealt to this table alone.
  std::map<MemberId, Part> parts;  // Of those too who left it before they had moved.
  std::vector<MemberId> playerIds;
  bool operator==(const RoundSummary&) const = default;
};

struct TableResults {
  std::string code;
  std::vector<RoundSummary> rounds;
};

struct PersonRound {
  int round = 1;
  bool extra = false;
  std::optional<int> table;
  std::string code;
  int tableRound = 1;
  Phase phase = Phase::playing;
  std::optional<Outcome> outcome;
  Millis elapsed{};
  Part part;

  static void describe(auto& form) {
    form.required("round", &PersonRound::round, "The workshop's, or the room's.");
    form.required("extra", &PersonRound::extra, "Dealt to that table alone.");
    form.required("table", &PersonRound::table, As::tableNumber, "Null outside a workshop.");
    form.required("code", &PersonRound::code, As::roomCode, "With `tableRound`, this finds its review.");
    form.required("tableRound", &PersonRound::tableRound);
    form.required("phase", &PersonRound::phase);
    form.required("outcome", &PersonRound::outcome);
    form.required("elapsedMs", &PersonRound::elapsed);
    form.merged(&PersonRound::part);
  }
};

struct PersonResults {
  std::string person;
  std::string name;
  std::vector<PersonRound> rounds;

  static void describe(auto& form) {
    form.required("person", &PersonResults::person, "The same through a change of table or name.");
    form.required("name", &PersonResults::name, "Their latest, with namesakes told apart.");
    form.required("rounds", &PersonResults::rounds, "Each that they sat in, in order.");
  }
};

struct PeopleResults {
  std::vector<PersonResults> people;

  static void describe(auto& form) {
    form.required("people", &PeopleResults::people, "All who are seated, or have sat in a round.");
  }
};

}  // namespace tileturn::protocol
