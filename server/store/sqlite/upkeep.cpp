#include "server/store/sqlite/upkeep.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <unistd.h>

#include "server/store/sqlite/record_reader.hpp"
#include "server/store/sqlite/schema.hpp"

namespace tileturn::store {
namespace {

namespace fs = std::filesystem;

// Opens the file with those flags, and sees it onto the disk.
void settle(const fs::path& path, int flags) {
  const int descriptor = ::open(path.c_str(), flags | O_CLOEXEC, 0600);
  const int error = descriptor < 0 || ::fsync(descriptor) != 0 ? errno : 0;
  if (descriptor >= 0) ::close(descriptor);
  if (error != 0) throw std::system_error(error, std::generic_category(), path.string());
}

}  // namespace

Database openToRead(const fs::path& path) {
  Database database(fs::absolute(path), Database::Access::readOnly);
  if (schemaVersionOf(database) == 0) throw StoreError("no server has used it");
  return database;
}

Checkup checkSqlite(const Database& database, const SoundRoom& onSound) {
  const Snapshot snapshot(database);
  checkPages(database);
  RecordReader reader(database);
  return examine(reader, onSound);
}

// By way of another name, so that a copy cut short never passes for a backup.
Checkup backUp(const fs::path& path, const fs::path& copy) {
  const fs::path partial = fs::absolute(fmt::format("{}.partial-{}", copy.string(), ::getpid()));
  try {
    if (fs::exists(copy)) throw StoreError(fmt::format("{} is there already", copy.string()));
    const Database source = openToRead(path);
    settle(partial, O_WRONLY | O_CREAT | O_EXCL);
    source.prepare("VACUUM INTO ?").with(partial.string()).step();
    Checkup checkup = checkSqlite(openToRead(partial));
    settle(partial, O_RDONLY);
    fs::rename(partial, copy);
    settle(partial.parent_path(), O_RDONLY);
    return checkup;
  } catch (const std::runtime_error&) {
    std::error_code ignored;
    fs::remove(partial, ignored);
    throw;
  }
}

}  // namespace tileturn::store
