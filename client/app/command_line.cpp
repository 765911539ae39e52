#include "client/app/command_line.hpp"

#include <cstdlib>
#include <fmt/format.h>
#include <pwd.h>
#include <span>
#include <unistd.h>

#include "client/app/flags.hpp"
#include "client/app/tool_flags.hpp"
#include "client/terminal/commands/levels.hpp"
#include "client/terminal/commands/round_reader.hpp"
#include "client/terminal/lettering.hpp"
#include "common/base/text.hpp"
#include "common/flags/manual.hpp"
#include "common/notation/boards.hpp"
#include "common/puzzle/starts.hpp"
#include "protocol/limits.hpp"

namespace tileturn::client {

using namespace protocol;

namespace {

std::string loginName() {
  for (const char* variable : {"LOGNAME", "USER"}) {
    const char* name = std::getenv(variable);
    if (name != nullptr && *name != '\0') return printable(name);
  }
  const passwd* account = ::getpwuid(::getuid());
  return account != nullptr ? printable(account->pw_name) : "Player";
}

void addPuzzleFlags(CLI::App& play, SettingsChange& settings, std::optional<Level>& level) {
  addNumber(play, "--size", "3|4|5", "Squares along a side", settings.size, Board::maxSize, Board::minSize);
  CLI::Option* named = addChoice<NamedPuzzle>(play, "--puzzle", "The kind of start", settings.puzzle);
  addOption(play, "--board", "BOARD", R"(A start of your own, like "2 3 6/1 0 5/4 7 8")", [&](Text text) {
    const auto board = readBoard(text);
    if (!board) throw CLI::ValidationError("--board", say(board.error().message));
    settings.puzzle = *board;
  })->excludes(named);
  addOption(play, "--distance", "MOVES", "A start exactly that many moves from the target", [&](Text text) {
    settings.puzzle = AtDistance{numberFor("--distance", text, 1, farthestOffered(4))};
  })->excludes(named, "--board");
  addChoice<Level>(play, "--level", "How far the start is from the target", level)
      ->excludes(named, "--board", "--distance");
}

void addRuleFlags(CLI::App& play, SettingsChange& settings, std::optional<Level>& level) {
  addChoice<RuleSet>(play, "--rules", "The rule set, which the flags below override (classic)",
                     settings.rules);
  addPuzzleFlags(play, settings, level);
  addChoice<SlideRule>(play, "--slides", "Whether a whole line can slide at once", settings.slides);
  addChoice<UndoRule>(play, "--undo", "Whether an undo counts as moves or takes them back", settings.undo);
  addNumber(play, "--turn-length", "MOVES", "Moves in a turn (3)", settings.turnLength, limits::turnLength);
  addOption(play, "--time-limit", "SECONDS|none", "Time for a round", [&](Text text) {
    settings.timeLimit.emplace();
    if (text != "none") settings.timeLimit = Seconds(numberFor("--time-limit", text, 1, limits::seconds));
  });
  addNumber<Seconds>(play, "--grace", "SECONDS", "How long the turn waits for an absent player (30)",
                     settings.grace, limits::seconds);
  play.add_flag_callback("--no-hints", [&] { settings.hints = false; }, "Turn hints off");
  play.add_flag_callback(
      "--no-coach", [&] { settings.coach = false; }, "Turn the coach off, as --no-hints does too");
  play.add_flag_callback(
      "--no-signals", [&] { settings.signals = false; }, "Turn pointing and reactions off");
  play.add_flag_callback("--votes", [&] { settings.votes = true; }, "Let spectators vote for the next move");
  play.add_flag_callback(
      "--solo", [&] { settings.startOn = StartOn::firstMove; },
      "No lobby: the clock starts with the first move");
}

void addLessonFlags(CLI::App& play, SettingsChange& settings, std::optional<std::string>& series) {
  addOption(play, "--title", "TEXT", "A name for the room or workshop", [&](Text text) {
    settings.title = printable(text);
    if (decodeUtf8(trim(text)).size() <= limits::titleCharacters) return;
    throw CLI::ValidationError(fmt::format("--title can have up to {} characters.", limits::titleCharacters));
  });
  addNumber(play, "--seats", "1|2|3|4", "Seats at a table (4). Tables of one make a race", settings.seats,
            limits::seats);
  addOption(play, "--series", "first|climb|method|sprint|ROUNDS",
            R"(A ready lesson, or rounds like "easy 5m, 4x4 gentle no-hints")",
            [&](Text text) { series = text; })
      ->excludes("--puzzle", "--board", "--distance", "--level");
}

void addIdentityFlags(CLI::App& command, std::string& server, Presence& presence) {
  addOption(command, "--server", "URL", fmt::format("The server's address ({})", server),
            [&](Text text) { server = text; });
  addOption(command, "--name", "NAME", "Your name at the table (your login name)", [&](Text text) {
    presence.name = trim(printable(text));
    presence.isNameGiven = true;
    const std::size_t length = decodeUtf8(presence.name).size();
    if (length > 0 && length <= limits::nameCharacters) return;
    throw CLI::ValidationError(fmt::format("--name must have 1 to {} characters.", limits::nameCharacters));
  });
}

void addHostTokenFlag(CLI::App& command, Presence& presence) {
  addOption(command, "--host-token", "TOKEN", "Be the host. TILETURN_HOST_TOKEN keeps it out of ps",
            [&](Text text) { presence.hostToken = printable(text); });
}

void addPresenceFlags(CLI::App& command, std::string& server, Presence& presence) {
  addIdentityFlags(command, server, presence);
  command.add_flag("--watch", presence.watch, "Watch, or host, without taking a seat");
  command.add_flag("--plain", presence.plain,
                   "Line mode: a tile's number or a command per line, no redrawing");
  command.add_flag("--bell", presence.preferences.bell, "Ring for your turn, and for a nudge");
  command.add_flag("--mute", presence.preferences.muted, "Leave out the others' pointing and reactions");
  command.add_flag("--colours", presence.preferences.rowColours,
                   "Colour each tile by the row that it belongs in");
}

// A host link takes no seat but the one that it names: the table may be full, or the host sit elsewhere.
std::optional<std::string> adoptPrivateLink(std::string_view link, Presence& presence) {
  const auto secret = readLinkSecret(link);
  if (!secret) return secret.error();
  if (secret->hostToken) {
    presence.hostToken = secret->hostToken;
    presence.keepsHostToken = true;
    presence.watch = presence.watch || !secret->seatToken;
  } else if (secret->seatToken && presence.watch) {
    return "A seat link takes a seat, so it cannot go with --watch.";
  }
  if (!presence.watch) presence.seatToken = secret->seatToken;
  return std::nullopt;
}

// A code has no vowels, which tells it from a mistyped command.
bool looksLikeRoom(std::string_view word) {
  const auto code = RoomCode::parse(word);
  if (!code) return word.find("://") != std::string_view::npos || word.find("/r/") != std::string_view::npos;
  return code->text().find_first_not_of(RoomCode::alphabet, code->isForWatching() ? 1 : 0) ==
         std::string::npos;
}

// With no command, a room is there to be joined.
std::vector<const char*> withCommand(const CLI::App& app, std::span<const char* const> given) {
  std::vector words(given.begin(), given.end());
  if (words.size() < 2) return words;
  const auto isFirstWord = [&](const CLI::App* command) { return command->get_name() == words[1]; };
  if (app.get_subcommands(isFirstWord).empty() && std::any_of(words.begin() + 1, words.end(), looksLikeRoom))
    words.insert(words.begin() + 1, "join");
  return words;
}

}  // namespace

Result<Invocation, std::string> readCommandLine(int argc, const char* const* argv) {
  std::string serverText = "http://127.0.0.1:8080";
  std::string roomText;
  Presence presence{.name = loginName()};
  SettingsChange settings;
  std::optional<int> tables;
  std::string password;
  std::optional<Level> level;
  std::optional<std::string> series;
  TimesCommand times;

  CLI::App app("Solve a sliding puzzle together, from a terminal.", "tileturn");
  app.set_version_flag("--version", "tileturn " TILETURN_VERSION)->description("Print the version and exit");
  flags::offerManual(
      app, ".SH SEE ALSO\n\\fBtileturn\\-server\\fR(1), and docs/playing.md in share/doc/tileturn.");
  addExamples(app, {{"play --solo", "a classic 4×4, by yourself"},
                    {"play --name Ana", "a room for others to join"},
                    {"http://192.168.1.20:8080/r/BCDF23", "join one"},
                    {R"(solve "2 3 6/1 0 5/4 7 8")", "a shortest route"}});
  app.require_subcommand(0, 1);
  app.get_formatter()->column_width(36);

  CLI::App& play = *app.add_subcommand("play", "Make a room, and play in it as its host");
  addPresenceFlags(play, serverText, presence);
  addExamples(play, {{"play --size 3 --level gentle", "a first puzzle, for others to join"},
                     {"play --solo --puzzle daily", "today's puzzle, by yourself"},
                     {"play --votes --bell", "spectators vote; your turn rings"},
                     {"play --rules tabletop --tables 8", "a workshop for a class"},
                     {"play --tables 8 --series first", "a ready lesson: go deals each round"}});
  addRuleFlags(play, settings, level);
  addLessonFlags(play, settings, series);
  addNumber(play, "--tables", "COUNT", "Make a workshop of that many tables, and host it", tables,
            limits::tables)
      ->excludes("--solo");
  addOption(play, "--password", "TEXT", "The server's, if it needs one. TILETURN_PASSWORD keeps it out of ps",
            [&](Text text) { password = printable(text); });

  CLI::App& join = *app.add_subcommand("join", "Play or watch in a room");
  addOption(join, "ROOM-URL", "", "An invitation, a host or seat link, or a code on --server",
            [&](Text text) { roomText = text; })
      ->required();
  addPresenceFlags(join, serverText, presence);
  addHostTokenFlag(join, presence);
  addExamples(join, {{"join http://192.168.1.20:8080/r/BCDF23", "take a seat"},
                     {"join BCDF23 --watch", "watch a room on this machine"},
                     {"join BCDF23 --name Ben --plain", "play by ear, or from a script"}});

  CLI::App& erase =
      *app.add_subcommand("delete", "Delete a room or workshop that you host, with its names and logs");
  addOption(erase, "ROOM-URL", "", "Its host link; or its invitation, if you hosted it here", [&](Text text) {
    roomText = text;
  })->required();
  addIdentityFlags(erase, serverText, presence);
  addHostTokenFlag(erase, presence);
  addExamples(erase, {{"delete BCDF23 --name Ana", "a room that Ana made from here"}});

  CLI::App& list = *app.add_subcommand("times", "List the times of your solo solves");
  list.add_flag("--clear", times.clear, "Forget them all");
  addExamples(list, {{"times", "the best, and then the latest"}, {"times --clear", "begin the list again"}});

  // Last, so that the other flags' errors are in English.
  bool hasLanguage = false;
  for (CLI::App* command : {&play, &join, &erase, &list}) {
    addOption(
        *command, "--lang", "TAG", "The language to play in (your locale's; in a pipe, en)", [&](Text tag) {
          hasLanguage = true;
          if (!chooseLanguage(tag))
            throw CLI::ValidationError(
                fmt::format("--lang must be a language that Tileturn has, such as en, not {}.", quote(tag)));
        });
  }

  ToolFlags toolFlags(app);

  try {
    const auto words = withCommand(app, {argv, static_cast<std::size_t>(argc)});
    flags::parseWithEnvironment(app, static_cast<int>(words.size()), words.data());
  } catch (const CLI::CallForVersion& version) {
    return Invocation(PrintCommand{fmt::format("{}\n", version.what())});
  } catch (const CLI::CallForHelp&) {
    return Invocation(PrintCommand{app.help()});
  } catch (const CLI::ParseError& error) {
    return std::string(error.what());
  }

  // Scripts read the English, and a locale with only ASCII could spell nothing else.
  if (!hasLanguage && ::isatty(STDOUT_FILENO) == 1 && localeCharset() == Charset::utf8)
    chooseLanguage(localeOfMessages());
  if (auto tool = toolFlags.chosen()) return Invocation(std::move(*tool));
  if (list.parsed()) return Invocation(times);
  const int usualSize = changeTo(settings.rules.value_or(RuleSet::classic)).size.value();
  if (series) {
    const auto rounds = readSeries(*series, settings.size.value_or(usualSize));
    if (!rounds) return "--series: " + rounds.error();
    settings.series = *rounds;
  }
  if (level) {
    settings.size = settings.size.value_or(usualSize);
    settings.puzzle = puzzleAt(*level, *settings.size);
  }
  const auto server = readServerAddress(serverText);
  if (!server) return server.error();
  if (play.parsed()) return Invocation(PlayCommand{*server, settings, presence, tables, password});
  if (!join.parsed() && !erase.parsed())
    return std::string("Say what to do: play, join, solve, check, shuffle, times or delete.");
  const auto room = readRoomAddress(roomText, *server);
  if (!room) return room.error();
  if (const auto objection = adoptPrivateLink(roomText, presence)) return *objection;
  if (erase.parsed()) return Invocation(DeleteCommand{*room, presence});
  return Invocation(JoinCommand{*room, presence});
}

}  // namespace tileturn::client
