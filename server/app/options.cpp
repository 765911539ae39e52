#include "server/app/options.hpp"

#include <CLI/CLI.hpp>
#include <algorithm>
#include <fmt/format.h>
#include <thread>

#include "common/base/text.hpp"
#include "common/base/whole_number.hpp"
#include "common/flags/manual.hpp"
#include "common/url/url.hpp"

namespace tileturn::app {
namespace {

constexpr int mostThreads = 256;
constexpr int mostDefaultThreads = 8;
constexpr int mostOfAnything = 1'000'000'000;
constexpr int mostDaysKept = 100'000;

constexpr std::string_view manualEnd = R"(For one that may be repeated, put commas between the values.
.SH FILES
.TP
/etc/default/tileturn
Variables for the systemd unit, which keeps its rooms in /var/lib/tileturn.
.SH EXIT STATUS
0 after SIGINT or SIGTERM, 1 when the port or the database cannot be used, and 2 for a wrong flag.
.SH SEE ALSO
\fBtileturn\fR(1), and docs/operating.md in share/doc/tileturn.)";

std::string checkAddress(const std::string& text) {
  if (text == "localhost" || net::IpAddress::parse(text.substr(0, text.find('%')))) return "";
  return quote(text) +
         " is not an IP address. Use 127.0.0.1 for this machine, or 0.0.0.0 for the local network";
}

std::string checkPublicUrl(std::string& text) {
  while (text.ends_with('/')) text.pop_back();
  const auto url = readUrl(text);
  if (url && url->isHttp() && text.find_first_of(" ?#") == std::string::npos) return "";
  return "it must be an address like https://example.org/tiles";
}

// It travels in a header, where browsers allow nothing else.
std::string checkPassword(const std::string& password) {
  const bool isPlain = std::all_of(password.begin(), password.end(),
                                   [](char letter) { return letter >= ' ' && letter <= '~'; });
  if (isPlain && !password.empty() && password.front() != ' ' && password.back() != ' ') return "";
  return "it must be ASCII letters, digits and punctuation, with no space at either end";
}

void addRangesFlag(CLI::App& app, const std::string& name, std::vector<net::IpRange>& ranges,
                   const std::string& help) {
  const auto read = [name, &ranges](const std::vector<std::string>& texts) {
    for (const std::string& text : texts) {
      const auto range = net::IpRange::parse(text);
      if (!range) throw CLI::ValidationError(name, "it must be an address, or a range like 10.0.0.0/8");
      ranges.push_back(*range);
    }
  };
  app.add_option_function<std::vector<std::string>>(name, read, help + ". May be repeated")
      ->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
}

void addGuardFlags(CLI::App& app, net::ServerOptions& server) {
  CLI::App& guards = *app.add_option_group("Guards");
  guards
      .add_option("--password", server.creation.password,
                  "Needed to make a room or a puzzle. TILETURN_PASSWORD keeps it out of ps")
      ->check(CLI::Validator(checkPassword, ""));
  addRangesFlag(guards, "--trusted-proxy", server.admission.trustedProxies,
                "Believe the X-Forwarded-For of this address or range, besides loopback's");
  addRangesFlag(guards, "--exempt-address", server.admission.exemptAddresses,
                "Lift one address's limits for this address or range, such as a school's");
  guards
      .add_option("--allow-origin", server.admission.allowedOrigins,
                  "Let pages at this address open WebSockets and post. May be repeated")
      ->default_str("")
      ->multi_option_policy(CLI::MultiOptionPolicy::TakeAll)
      ->transform(CLI::Validator(checkPublicUrl, "URL"));
  guards.add_flag("--private-logs", server.privateLogs, "Give a room's logs only to its members and host");
  guards.add_option("--max-connections", server.admission.connections, "Open at once")
      ->check(CLI::Range(1, mostOfAnything));
  guards.add_option("--max-rooms", server.creation.rooms, "Kept at once")
      ->check(CLI::Range(1, mostOfAnything));
}

void addDataFlags(CLI::App& app, Options& options) {
  CLI::App& data = *app.add_option_group("Data");
  data.add_option("--db", options.database,
                  "A SQLite file, or postgresql://USER:PASSWORD@HOST/NAME for several nodes (default: "
                  "tileturn/rooms.db in your data folder)");
  const auto keep = [&](const std::string& text) {
    const auto days = readWholeNumber(text, 1, mostDaysKept);
    if (!days && text != "forever")
      throw CLI::ValidationError("--keep-days", "it must be a whole number from 1, or forever");
    options.server.roomsKeptFor = days ? std::optional(std::chrono::days(*days)) : std::nullopt;
  };
  data.add_option_function<std::string>("--keep-days", keep,
                                        "Delete a room this long after its last change; or forever")
      ->default_str(std::to_string(protocol::limits::roomsKeptFor.count()));
  CLI::Option* backup = data.add_option(
      "--backup", options.backup, "Copy the SQLite database to this new file, check the copy, and exit");
  CLI::Option* copy =
      data.add_option("--copy-from", options.copyFrom,
                      "Copy this SQLite file into the PostgreSQL database, check the copy, and exit");
  const auto addCodeFlag = [&](const std::string& name, std::optional<protocol::RoomCode>& code,
                               const std::string& help) {
    const auto read = [name, &code](const std::string& text) {
      code = protocol::RoomCode::parse(text);
      if (!code) throw CLI::ValidationError(name, "it must be a room's code");
    };
    return data.add_option_function<std::string>(name, read, help);
  };
  const std::vector<CLI::Option*> chores{
      backup,
      copy,
      addCodeFlag("--delete-room", options.deleteRoom,
                  "Delete this room or workshop, damaged or not, and exit"),
      addCodeFlag("--host-link", options.hostLink,
                  "Print a further host link for this room or workshop, and exit"),
      data.add_flag("--list-rooms", options.listRooms, "Print each room and workshop, and exit"),
      data.add_flag("--check", options.check, "Replay every room, and exit")};
  for (auto chore = chores.begin(); chore != chores.end(); ++chore)
    std::for_each(chores.begin(), chore, [&](CLI::Option* other) { (*chore)->excludes(other); });
  const auto checkIp = [](const std::string& text) {
    return std::string(net::IpAddress::parse(text) && text != "0.0.0.0" && text != "::"
                           ? ""
                           : "it must be one IP address, with no port");
  };
  data.add_option("--node-address", options.nodeAddress,
                  "Where other nodes reach this one (default: --address, or else the local network's)")
      ->check(CLI::Validator(checkIp, "IP"));
}

// Only a flag's name is repeated, since anything else may be a password.
std::string objectionToExtras(const std::vector<std::string>& extras) {
  for (const std::string& extra : extras) {
    if (extra.starts_with('-'))
      return fmt::format("There is no flag {}.", printable(extra.substr(0, extra.find('='))));
  }
  return "A value came with no flag before it.";
}

}  // namespace

Result<Options, int> parseOptions(int argc, const char* const* argv) {
  const int cores = std::clamp(static_cast<int>(std::thread::hardware_concurrency()), 1, mostDefaultThreads);
  Options options;
  options.server.threads = options.solverThreads = cores;

  CLI::App app("Serves Tileturn: sliding puzzles, solved together.", "tileturn-server");
  app.set_version_flag("--version", "tileturn-server " TILETURN_VERSION);
  app.footer("A flag can also be set in the environment: --keep-days as TILETURN_KEEP_DAYS, and so on.");
  flags::offerManual(app, manualEnd);
  app.option_defaults()->always_capture_default()->multi_option_policy(CLI::MultiOptionPolicy::TakeLast);
  app.add_option("--address", options.server.address,
                 "Where to listen; 0.0.0.0 opens it to the local network")
      ->check(CLI::Validator(checkAddress, "IP"));
  app.add_option("--port", options.server.port, "0 picks a free port")->check(CLI::Range(0, 65535));
  app.add_option("--public-url", options.server.publicUrl,
                 "The address that invitations give, behind a proxy")
      ->transform(CLI::Validator(checkPublicUrl, "URL"));
  app.add_option("--threads", options.server.threads, "Threads that run rooms (default: one a core, up to 8)")
      ->default_str("")
      ->check(CLI::Range(1, mostThreads));
  app.add_option("--solver-threads", options.solverThreads, "Threads that work out hints (default: the same)")
      ->default_str("")
      ->check(CLI::Range(1, mostThreads));
  app.add_option("--log-level", options.logLevel, "error, warn, info, or debug for every move too")
      ->check(CLI::IsMember({"debug", "info", "warn", "error"}));
  app.add_option("--log-format", options.logFormat, "text, or json for an object a line")
      ->check(CLI::IsMember({"text", "json"}));
  app.add_option("--page", options.server.pageFolder,
                 "For developers: serve the page's built files from this folder, uncached")
      ->check(CLI::ExistingDirectory);
  addDataFlags(app, options);
  addGuardFlags(app, options.server);
  try {
    flags::parseWithEnvironment(app, argc, argv);
  } catch (const CLI::ExtrasError&) {
    app.exit(CLI::ExtrasError(objectionToExtras(app.remaining()), CLI::ExitCodes::ExtrasError));
    return wrongFlagStatus;
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? 0 : wrongFlagStatus;
  }
  options.strayVariables = flags::strayVariables(app);
  return options;
}

}  // namespace tileturn::app
