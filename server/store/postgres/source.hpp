#pragma once

#include "server/store/postgres/connection.hpp"

namespace tileturn::store {

class PostgresSource : public Source {
 public:
  explicit PostgresSource(PostgresConnection& database) : database_(database) {}

  std::vector<std::string> roomCodes() override {
    return database_.runRepeatable("SELECT code FROM rooms WHERE NOT deleted ORDER BY code").firstColumn();
  }

  std::vector<Row> rowsOf(const std::string& room) override {
    const PostgresRows found = database_.runRepeatable(
        "SELECT position, stored_unix_ms, body FROM records JOIN rooms ON code = room "
        "WHERE room = $1 AND NOT deleted ORDER BY position",
        {room});
    std::vector<Row> rows(found.size());
    for (int row = 0; row < found.size(); ++row)
      rows[row] = {found.integer(row, 0), found.integer(row, 1), std::string(found.text(row, 2))};
    return rows;
  }

 protected:
  PostgresConnection& database() { return database_; }

 private:
  PostgresConnection& database_;
};

// Gives only rows that a synchronous standby has too. A primary that has restarted shows commits that are
// still waiting for it, and promoting the standby would take those back from players who had seen them.
class ConfirmedSource final : public PostgresSource {
 public:
  using PostgresSource::PostgresSource;

  std::vector<Row> rowsOf(const std::string& room) override {
    std::vector<Row> rows = PostgresSource::rowsOf(room);
    // A row lock is a write, so it ends only when the standby has all that came before it.
    database().run(
        "SELECT FROM rooms WHERE code = $1 AND current_setting('synchronous_standby_names') <> '' "
        "FOR KEY SHARE",
        {room});
    return rows;
  }
};

}  // namespace tileturn::store
