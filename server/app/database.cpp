#include "server/app/database.hpp"

#include <algorithm>
#include <cstdlib>
#include <fmt/format.h>

#include "common/base/text.hpp"
#include "server/engine/members/tokens.hpp"
#include "server/store/postgres/store.hpp"
#include "server/store/postgres/upkeep.hpp"
#include "server/store/sqlite/store.hpp"
#include "server/store/sqlite/upkeep.hpp"

namespace tileturn::app {
namespace {

std::string cannot(std::string_view deed, std::string_view name, const std::runtime_error& error) {
  return fmt::format("cannot {} the database {}: {}.", deed, name, printable(error.what()));
}

std::optional<std::filesystem::path> folderInVariable(const char* name) {
  const char* value = std::getenv(name);
  if (value == nullptr || *value != '/') return std::nullopt;
  return value;
}

// The file that --db names, or else one in the user's data folder, which is made if need be.
Result<std::filesystem::path, std::string> databasePath(const std::optional<std::string>& flag) {
  // A URL is not repeated, since it may hold a password.
  if (flag && (flag->find(":/") != std::string::npos || flag->find("password=") != std::string::npos ||
               flag->find('@', flag->find(':')) != std::string::npos))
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

}  // namespace

Result<DatabaseChoice, std::string> DatabaseChoice::of(const Options& options) try {
  DatabaseChoice choice;
  choice.retention_ = {options.server.roomsKeptFor};
  if (store::PostgresUrl::looksLikeOne(options.database.value_or(""))) {
    choice.url_.emplace(*options.database);
    if (options.backup) return std::string("--backup is for SQLite. Back PostgreSQL up with pg_dump.");
    if (options.copyFrom.value_or("").find("://") != std::string::npos)
      return std::string("--copy-from takes a SQLite file, not a URL.");
    return choice;
  }
  if (options.copyFrom) return std::string("--copy-from needs --db postgresql://… to copy into.");
  const auto path = databasePath(options.database);
  if (!path) return path.error();
  choice.path_ = *path;
  return choice;
} catch (const store::StoreError& error) {
  return cannot("use", "that --db names", error);
}

std::string DatabaseChoice::name() const {
  return url_ ? url_->description() : path_.string();
}

Result<std::unique_ptr<store::Store>, std::string> DatabaseChoice::open(engine::NodeAddress address,
                                                                        engine::Metrics& metrics) const try {
  return url_ ? store::openPostgres(*url_, std::move(address), retention_, metrics)
              : store::openSqlite(path_, retention_);
} catch (const std::runtime_error& error) {
  return cannot("use", name(), error);
}

Result<store::Checkup, std::string> DatabaseChoice::lookAfter(const Options& options) const try {
  if (options.copyFrom) return store::copyIntoPostgres(*options.copyFrom, url_.value());
  if (options.backup) return store::backUp(path_, *options.backup);
  return url_ ? examine({}) : store::checkSqlite(store::openToRead(path_));
} catch (const std::runtime_error& error) {
  if (options.copyFrom) return cannot(fmt::format("copy {} into", *options.copyFrom), name(), error);
  return cannot(options.backup ? "back up" : "use", name(), error);
}

void DatabaseChoice::read(const store::SourceUse& use) const {
  url_ ? store::readPostgres(*url_, use) : store::readSqlite(path_, use);
}

store::Checkup DatabaseChoice::examine(const store::SoundRoom& onSound) const {
  store::Checkup checkup;
  read([&](store::Source& source) { checkup = store::examine(source, onSound); });
  return checkup;
}

Result<store::Checkup, std::string> DatabaseChoice::listRooms(const store::SoundRoom& onRoom) const try {
  return examine([&](const std::string& code, const room::History& history) {
    if (!history.room.game.tableNumber()) onRoom(code, history);
  });
} catch (const std::runtime_error& error) {
  return cannot("use", name(), error);
}

Result<room::Token, std::string> DatabaseChoice::addHostLink(const protocol::RoomCode& code,
                                                             engine::Entropy& entropy) const try {
  if (code.isForWatching()) return fmt::format("{} is a watch code, which has no host.", code.text());
  std::optional<store::RoomReading::Outcome> history;
  read([&](store::Source& source) {
    if (!source.registrationsOf(code.text()).empty()) history = store::readWhole(source, code.text());
  });
  if (!history) return fmt::format("there is no room or workshop {}.", code.text());
  if (!*history) return fmt::format("room {} is damaged: {}.", code.text(), printable(history->error()));

  const room::Room& room = (*history)->room;
  const std::string& group = room.game.workshop ? room.game.workshop->code : code.text();
  const room::Token link = engine::newHostLink(room, entropy);
  url_ ? store::addHostLinkInPostgres(*url_, group, link.hash.text())
       : store::addHostLinkInSqlite(path_, group, link.hash.text());
  return link;
} catch (const std::runtime_error& error) {
  return cannot("use", name(), error);
}

Result<std::int64_t, std::string> DatabaseChoice::deleteRoom(const protocol::RoomCode& code) const try {
  if (!url_) store::openToRead(path_);  // So that a mistyped name makes no new file.
  engine::Metrics unread;
  const auto opened = open({"127.0.0.1", 0}, unread);
  if (!opened) return opened.error();
  std::int64_t rooms = 0;
  std::vector<store::Write> batch{store::Chore{[&](store::Register& all) {
    rooms = std::ranges::count(all.erase(code.text()), false, &protocol::RoomCode::isForWatching);
  }}};
  bool purgesOn = (*opened)->commit(batch);
  for (std::vector<store::Write> upkeep(1); purgesOn;) purgesOn = (*opened)->commit(upkeep);
  if (rooms == 0)
    return fmt::format("there is no room or workshop {}. A table goes only with its workshop.", code.text());
  return rooms;
} catch (const std::runtime_error& error) {
  return cannot("use", name(), error);
}

}  // namespace tileturn::app
