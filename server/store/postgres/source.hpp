#pragma once

#include "server/store/postgres/connection.hpp"

namespace tileturn::store {

class PostgresSource : public Source {
 public:
  explicit PostgresSource(PostgresConnection& database) : database_(database) {}

  std::vector<std::string> roomCodes() override {
    return database_.runRepeatable("SELECT code FROM rooms WHERE NOT deleted ORDER BY code").firstColumn();
  }

  std::vector<Registration> registrationsOf(const std::string& room) override {
    const PostgresRows found = database_.runRepeatable(
        "SELECT code, kept_with FROM rooms WHERE (code = $1 OR kept_with = $1) AND NOT deleted", {room});
    std::vector<Registration> rooms(found.size());
    for (int row = 0; row < found.size(); ++row)
      rooms[row] = {std::string(found.text(row, 0)), std::string(found.text(row, 1))};
    return rooms;
  }

  std::vector<Row> rowsOf(const std::string& room, std::int64_t from, std::int64_t most) override {
    const PostgresRows found = database_.runRepeatable(
        "SELECT position, stored_unix_ms, body FROM records WHERE room = $1 AND position >= $2 "
        "AND EXISTS (SELECT FROM rooms WHERE code = $1 AND NOT deleted) ORDER BY position LIMIT $3",
        {room, std::to_string(from), std::to_string(most)});
    std::vector<Row> rows(found.size());
    for (int row = 0; row < found.size(); ++row)
      rows[row] = {found.integer(row, 0), found.integer(row, 1), std::string(found.text(row, 2))};
    return rows;
  }

  std::string checkpointOf(const std::string& room) override {
    const PostgresRows found =
        database_.runRepeatable("SELECT body FROM checkpoints WHERE room = $1", {room});
    return std::string(found.size() > 0 ? found.text(0) : "");
  }

 private:
  PostgresConnection& database_;
};

// Gives only rows that a synchronous standby has too. A primary that has restarted shows commits that are
// still waiting for it, and promoting the standby would take those back from players who had seen them.
class ConfirmedSource final : public Source {
 public:
  explicit ConfirmedSource(const PostgresUrl& url) : database_(url, PostgresConnection::whileServing) {}

  std::vector<std::string> roomCodes() override { return source_.roomCodes(); }
  std::vector<Registration> registrationsOf(const std::string& room) override {
    return source_.registrationsOf(room);
  }
  std::string checkpointOf(const std::string& room) override { return source_.checkpointOf(room); }

  std::vector<Row> rowsOf(const std::string& room, std::int64_t from, std::int64_t most) override {
    std::vector<Row> rows = source_.rowsOf(room, from, most);
    if (std::ssize(rows) == most) return rows;  // The last page confirms them all.
    // A row lock is a write, so it ends only when the standby has all that came before it.
    database_.run(
        "SELECT FROM rooms WHERE code = $1 AND current_setting('synchronous_standby_names') <> '' "
        "FOR KEY SHARE",
        {room});
    return rows;
  }

 private:
  PostgresConnection database_;
  PostgresSource source_{database_};
};

}  // namespace tileturn::store
