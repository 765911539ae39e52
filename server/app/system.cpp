#include "server/app/system.hpp"

#include <algorithm>
#include <cstdlib>
#include <fmt/core.h>
#include <limits>
#include <openssl/rand.h>
#include <stdexcept>
#include <sys/resource.h>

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

}  // namespace tileturn::app
