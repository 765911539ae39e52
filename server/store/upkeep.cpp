#include "server/store/upkeep.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <unistd.h>

#include "server/room/history.hpp"
#include "server/store/record_reader.hpp"
#include "server/store/schema.hpp"

namespace tileturn::store {
namespace {

namespace fs = std::filesystem;

Database openToRead(const fs::path& path) {
  Database database(fs::absolute(path), Database::Access::readOnly);
  if (schemaVersionOf(database) == 0) throw SqliteError("no server has used it");
  return database;
}

Checkup examine(const Database& database) {
  const Snapshot snapshot(database);
  checkPages(database);
  Checkup checkup;
  RecordReader reader(database);
  for (Statement rooms = database.prepare("SELECT DISTINCT room FROM records"); rooms.step();) {
    const std::string code(rooms.text(0));
    const auto records = reader.read(code);
    if (records && records->empty()) continue;
    const auto room = records ? room::replay(*records) : records.error().cause;
    if (room) ++checkup.soundRooms;
    if (!room) checkup.damage.push_back(fmt::format("Room {}: {}", code, room.error()));
  }
  return checkup;
}

// Opens the file with those flags, and sees it onto the disk.
void settle(const fs::path& path, int flags) {
  const int descriptor = ::open(path.c_str(), flags | O_CLOEXEC, 0600);
  const int error = descriptor < 0 || ::fsync(descriptor) != 0 ? errno : 0;
  if (descriptor >= 0) ::close(descriptor);
  if (error != 0) throw std::system_error(error, std::generic_category(), path.string());
}

}  // namespace

Result<Checkup, std::string> checkDatabase(const fs::path& path) try {
  return examine(openToRead(path));
} catch (const std::runtime_error& error) {
  return std::string(error.what());
}

// By way of another name, so that a copy cut short never passes for a backup.
Result<Checkup, std::string> backUp(const fs::path& path, const fs::path& copy) {
  const fs::path partial = fs::absolute(fmt::format("{}.partial-{}", copy.string(), ::getpid()));
  try {
    if (fs::exists(copy)) return fmt::format("{} is there already", copy.string());
    const Database source = openToRead(path);
    settle(partial, O_WRONLY | O_CREAT | O_EXCL);
    source.prepare("VACUUM INTO ?").with(partial.string()).step();
    Checkup checkup = examine(openToRead(partial));
    settle(partial, O_RDONLY);
    fs::rename(partial, copy);
    settle(partial.parent_path(), O_RDONLY);
    return checkup;
  } catch (const std::runtime_error& error) {
    std::error_code ignored;
    fs::remove(partial, ignored);
    return std::string(error.what());
  }
}

}  // namespace tileturn::store
