#pragma once

#include "server/store/postgres/connection.hpp"

namespace tileturn::store {

class PostgresSource final : public Source {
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

 private:
  PostgresConnection& database_;
};

}  // namespace tileturn::store
