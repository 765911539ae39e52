#include "server/app/system.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdlib>
#include <fmt/core.h>
#include <limits>
#include <openssl/rand.h>
#include <stdexcept>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

namespace tileturn::app {
namespace {

std::optional<std::filesystem::path> folderInVariable(const char* name) {
  const char* value = std::getenv(name);
  if (value == nullptr || *value != '/') return std::nullopt;
  return value;
}

}  // namespace

std::string SystemEntropy::bytes(std::size_t count) {
  std::string bytes(count, '\0');
  if (RAND_bytes(reinterpret_cast<unsigned char*>(bytes.data()), static_cast<int>(count)) != 1) {
    throw std::runtime_error("the system has no entropy to make tokens from");
  }
  return bytes;
}

Result<std::filesystem::path, std::string> databasePath(const std::optional<std::string>& flag) {
  // A URL is not repeated, since it may hold a password.
  if (flag && (flag->find(":/") != std::string::npos || flag->find("password=") != std::string::npos))
    return std::string("--db takes a SQLite file, or a URL that starts with postgresql://.");
  if (flag == ":memory:") return std::string("--db takes a file: rooms are always kept on disk.");
  if (flag) return std::filesystem::path(*flag);

  const auto home = folderInVariable("HOME");
  const auto dataHome = folderInVariable("XDG_DATA_HOME");
  if (!home && !dataHome)
    return std::string("HOME is not set, so there is no data folder. Name a file with --db.");
  const auto folder = (dataHome ? *dataHome : *home / ".local/share") / "tileturn";
  std::error_code error;
  std::filesystem::create_directories(folder, error);
  if (error) {
    return fmt::format("cannot make the database's folder {}: {}. Name a file with --db.", folder.string(),
                       error.message());
  }
  return folder / "rooms.db";
}

std::int64_t raiseOpenFileLimit() {
  rlimit limit{RLIM_INFINITY, RLIM_INFINITY};
  getrlimit(RLIMIT_NOFILE, &limit);
  const rlimit raised{limit.rlim_max, limit.rlim_max};
  if (setrlimit(RLIMIT_NOFILE, &raised) == 0) limit = raised;
  return static_cast<std::int64_t>(std::min<rlim_t>(limit.rlim_cur, std::numeric_limits<int>::max()));
}

// The protocol is one datagram, which is not worth a dependency on libsystemd.
void tellSystemdReady() {
  const char* variable = std::getenv("NOTIFY_SOCKET");
  const std::string_view path = variable != nullptr ? variable : "";
  sockaddr_un address{.sun_family = AF_UNIX};
  if (path.empty() || path.size() >= sizeof address.sun_path) return;
  path.copy(address.sun_path, path.size());
  if (path.front() == '@') address.sun_path[0] = '\0';
  constexpr std::string_view news = "READY=1";
  const int channel = socket(AF_UNIX, SOCK_DGRAM, 0);
  sendto(channel, news.data(), news.size(), 0, reinterpret_cast<const sockaddr*>(&address),
         offsetof(sockaddr_un, sun_path) + path.size());
  close(channel);
}

}  // namespace tileturn::app
