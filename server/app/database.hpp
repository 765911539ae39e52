#pragma once

#include <filesystem>

#include "server/app/options.hpp"
#include "server/store/postgres/connection.hpp"
#include "server/store/store.hpp"

namespace tileturn::app {

// What --db names. Each error is a whole sentence.
class DatabaseChoice {
 public:
  static Result<DatabaseChoice, std::string> of(const Options& options);

  // It holds no password.
  std::string name() const;

  Result<std::unique_ptr<store::Store>, std::string> open(engine::NodeAddress address,
                                                          engine::Metrics& metrics) const;

  // For --backup, --copy-from and --check.
  Result<store::Checkup, std::string> lookAfter(const Options& options) const;

  // Shows `onRoom` each sound one that is not a table.
  Result<store::Checkup, std::string> listRooms(const store::SoundRoom& onRoom) const;

  Result<room::Token, std::string> addHostLink(const protocol::RoomCode& code,
                                               engine::Entropy& entropy) const;

  // Gives how many rooms went.
  Result<std::int64_t, std::string> deleteRoom(const protocol::RoomCode& code) const;

 private:
  void read(const store::SourceUse& use) const;
  store::Checkup examine(const store::SoundRoom& onSound) const;

  engine::RetentionPolicy retention_;
  std::filesystem::path path_;
  std::optional<store::PostgresUrl> url_;
};

}  // namespace tileturn::app
