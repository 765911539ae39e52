#include "server/store/sqlite/upkeep.hpp"

#include "server/store/sqlite/backup_file.hpp"
#include "server/store/sqlite/file_lock.hpp"
#include "server/store/sqlite/open_file_vfs.hpp"
#include "server/store/sqlite/record_reader.hpp"
#include "server/store/sqlite/schema.hpp"

namespace tileturn::store {

namespace fs = std::filesystem;

Database openToRead(const fs::path& path) {
  Database database(fs::absolute(path), Database::Access::readOnly);
  if (schemaVersionOf(database) == 0) throw StoreError("no server has used it");
  return database;
}

void readSqlite(const fs::path& path, const SourceUse& use) {
  const Database database = openToRead(path);
  RecordReader reader(database);
  use(reader);
}

Checkup checkSqlite(const Database& database, const SoundRoom& onSound) {
  const Snapshot snapshot(database);
  checkPages(database);
  RecordReader reader(database);
  return examine(reader, onSound);
}

Checkup backUp(const fs::path& path, const fs::path& copy) {
  clearPartialCopies(fs::absolute(copy).parent_path(), path);
  BackupFile file(copy);
  const OpenFileVfs vfs(file.descriptor());
  openToRead(path).prepare("VACUUM INTO ?").with(std::string_view(OpenFileVfs::path)).step();
  Checkup checkup = checkSqlite(openToRead(OpenFileVfs::path));
  file.keep();
  return checkup;
}

void addHostLinkInSqlite(const fs::path& path, const std::string& group, const std::string& tokenHash) {
  // An older server could not go on with a file that was migrated under it.
  std::optional<FileLock> lock;
  const bool isOld = !hasPresentSchema(openToRead(path));  // Closed again, or it would count as a user.
  if (isOld) lock.emplace(path).requireSoleUse();
  const Database database(fs::absolute(path));
  migrate(database);
  database.prepare("UPDATE rooms SET host_links = host_links || ' ' || ? WHERE code = ?")
      .with(tokenHash, group)
      .step();
}

}  // namespace tileturn::store
