#pragma once

#include <functional>

#include "client/core/mirror.hpp"
#include "client/terminal/preferences.hpp"

// The command language: line mode's input, full screen's command line, and what its keys stand for.
namespace tileturn::client {

struct Batch {
  std::vector<protocol::Action> actions;
  std::optional<int> table;
};

using Composed = Result<Batch, std::string>;

// For a command that depends on the room, which may change while it waits behind earlier ones.
using Compose = std::function<Composed(const Mirror& room, std::optional<int> table)>;

// What the client can tell without asking the server.
enum class Topic { board, status, invite, help, hostLink, tables, plans, target, rounds, share, times };

// A puzzle to make by sliding tiles on the screen.
struct BuildRequest {
  std::optional<int> size;
};

// A round's summary, unless one move or all of them are asked for.
struct ReviewRequest {
  std::optional<int> round;
  std::optional<int> move;
  bool allMoves = false;
  bool analysis = false;  // Against the shortest route, in place of the story.
  bool orSoFar = false;   // A round that has no review yet is stepped through instead.
};

// About the private copy of the board.
struct CopyRequest {
  enum class Deed { enter, wipe, suggest, watch, leave };
  Deed deed = Deed::enter;
  Tiles tiles;      // To try on entering.
  std::string who;  // Whose plan to watch.
};

// Real moves along a route: the one given, or else that player's plan, or else the way that most plans go.
struct FollowRequest {
  std::string who;
  bool wholeTurn = false;
  Tiles route;
};

// Through the walk-through while one is open. Otherwise it is for this member alone.
struct StepRequest {
  int by = 0;
  std::optional<int> to;
  Compose inWalk;
};

struct PreferenceRequest {
  bool Preferences::* which = nullptr;
  std::optional<bool> on;  // Or else the other way.
};

struct PeopleRequest {};  // The results by person.
struct ClearTimesRequest {};
struct WatchRequest {};
struct QuitRequest {};

// What someone asks for, by a key, a click or a line.
struct Request {
  using What = std::variant<protocol::Action, Compose, Topic, BuildRequest, ReviewRequest, CopyRequest,
                            FollowRequest, StepRequest, PreferenceRequest, PeopleRequest, ClearTimesRequest,
                            WatchRequest, QuitRequest>;

  What what;
  std::optional<int> table;

  template <typename Kind>
  bool is() const {
    return std::holds_alternative<Kind>(what);
  }

  template <typename Action>
  const Action* action() const {
    return std::get_if<Action>(std::get_if<protocol::Action>(&what));
  }

  bool isForServer() const {
    return is<protocol::Action>() || is<Compose>() || is<FollowRequest>() || is<StepRequest>();
  }
};

// An error says what the command takes, with an example.
using Reading = Result<Request, std::string>;

Reading readRequest(std::string_view line);

// Looking back comes to a review, a step or a walk-through, by the room. Any other request is itself.
Request meaningIn(const Mirror& room, const Request& request);

// Whether this is `new` and the top of a grid, so that the next line belongs to it.
bool wantsAnotherRow(std::string_view lines);

// What a request for the server comes to in the room as it stands. Who may do what is the server's to say.
Composed batchFor(const Request& request, const Mirror& room);

Result<Tile, std::string> tileMeantBy(const protocol::Slide& slide, const Board& board);

// The question about a position that the request is, if it is one. `board` counts.
std::optional<std::string> questionIn(const Request& request);

// Why `table N` cannot be used here, if it cannot.
std::optional<std::string> objectionToTable(std::optional<int> table, const Mirror& room);

// A line of the help, with the commands that it explains.
struct Usage {
  using Reader = std::function<Reading(std::string_view argument)>;

  // A whole line and what it asks for, or else a first word and the reader of what follows it.
  struct Command {
    std::string_view words;
    std::variant<Request::What, Reader> reading;
  };

  std::string_view keys;  // In full screen.
  std::string forms;
  const char* meaning = "";  // A key of the catalogue, as is a chapter's title.
  std::vector<Command> commands;
  bool (*isListed)(const Mirror& room) = nullptr;

  // With its placeholders, like NAME, in the reader's language.
  std::string shownForms() const;
};

struct Chapter {
  const char* title;
  std::vector<Usage> usages;

  void add(std::string_view keys, std::string forms, const char* meaning,
           std::vector<Usage::Command> commands = {}, bool (*isListed)(const Mirror&) = nullptr) {
    usages.push_back({keys, std::move(forms), meaning, std::move(commands), isListed});
  }
};

// What this member can use, the host's work first.
std::vector<Chapter> helpFor(const Mirror& room);

// Those that the start of a line could be, or is.
std::vector<Usage> usagesFor(std::string_view line, const Mirror& room);

}  // namespace tileturn::client
