#pragma once

#include <chrono>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "server/store/source.hpp"

struct pg_conn;
struct pg_result;

// Just enough RAII over libpq, with a time limit on every call. Every failure throws StoreError, and none
// holds the password.
namespace tileturn::store {

// Its cause names the database's host and user.
struct Unreachable : StoreError {
  using StoreError::StoreError;
  std::string publicCause() const override { return "it cannot be reached"; }
};

// The statement may have been carried out, or not.
struct ConnectionLost : Unreachable {
  using Unreachable::Unreachable;
};

class PostgresUrl {
 public:
  static bool looksLikeOne(std::string_view text);
  explicit PostgresUrl(std::string text);

  const std::string& secretText() const { return text_; }

  // As "tileturn at db.example.org".
  const std::string& description() const { return description_; }

 private:
  std::string text_;
  std::string description_;
};

class PostgresRows {
 public:
  explicit PostgresRows(pg_result* result);

  int size() const;
  std::string_view text(int row, int column = 0) const;  // Empty for null.
  std::int64_t integer(int row = 0, int column = 0) const;
  std::vector<std::string> firstColumn() const;

 private:
  std::unique_ptr<pg_result, void (*)(pg_result*)> handle_;
};

// For one thread at a time. It connects at once, and again when it is used after a loss.
class PostgresConnection {
 public:
  using Parameters = std::vector<std::string>;

  static constexpr std::chrono::seconds whileServing{5};
  static constexpr std::chrono::seconds forUpkeep{3600};

  PostgresConnection(PostgresUrl url, std::chrono::seconds patience);
  PostgresConnection(const PostgresConnection&) = delete;
  PostgresConnection& operator=(const PostgresConnection&) = delete;

  // Without parameters, it may be several statements.
  PostgresRows run(const std::string& sql, const Parameters& parameters = {});

  // For a statement that does no harm twice. A connection that was idle through a restart fails once.
  PostgresRows runRepeatable(const std::string& sql, const Parameters& parameters = {});

 private:
  void connect();
  void cancelAbandonedCommits();
  PostgresRows awaitRows();
  [[noreturn]] void lose(const std::string& cause);

  PostgresUrl url_;
  std::chrono::seconds patience_;
  bool isUnconfirmed_ = false;
  std::unique_ptr<pg_conn, void (*)(pg_conn*)> handle_;
};

}  // namespace tileturn::store
