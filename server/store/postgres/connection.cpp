#include "server/store/postgres/connection.hpp"

#include <array>
#include <charconv>
#include <fmt/format.h>
#include <libpq-fe.h>
#include <poll.h>

#include "common/base/text.hpp"

namespace tileturn::store {
namespace {

std::string firstLineOf(const char* message) {
  return printable(trim(split(message == nullptr ? "" : message, "\n").front()));
}

// Each host that was tried has a line, with any advice indented under it.
std::string causesIn(const char* message) {
  std::string causes;
  for (const std::string_view line : split(message, "\n")) {
    if (line.empty() || line.starts_with('\t')) continue;
    const std::string cause = printable(trim(line));
    if (causes.find(cause) == std::string::npos) causes += (causes.empty() ? "" : "; ") + cause;
  }
  return causes;
}

// When its wait for a standby is cancelled, a commit is reported as done, with only a warning.
void noteUnconfirmedCommit(void* isUnconfirmed, const PGresult* notice) {
  const char* function = PQresultErrorField(notice, PG_DIAG_SOURCE_FUNCTION);
  if (function != nullptr && std::string_view(function) == "SyncRepWaitForLSN")
    *static_cast<bool*>(isUnconfirmed) = true;
}

}  // namespace

bool PostgresUrl::looksLikeOne(std::string_view text) {
  return text.starts_with("postgresql://") || text.starts_with("postgres://");
}

// libpq quotes a URL that it cannot read. It also takes the rest of a password with a bare "/" or "@" in it
// for a host, a port or a name, which it would quote later.
PostgresUrl::PostgresUrl(std::string text) : text_(std::move(text)) {
  const std::size_t endOfUser = text_.find_first_of("@/?", text_.find("://") + 3);
  const bool hasStrayAt =
      endOfUser != std::string::npos && text_.find('@', endOfUser + 1) != std::string::npos;
  const std::unique_ptr<PQconninfoOption, void (*)(PQconninfoOption*)> options(
      hasStrayAt ? nullptr : PQconninfoParse(text_.c_str(), nullptr), PQconninfoFree);
  const auto valueOf = [&](std::string_view keyword, const char* otherwise) -> std::string_view {
    for (const PQconninfoOption* option = options.get(); option->keyword != nullptr; ++option) {
      if (option->keyword == keyword && option->val != nullptr) return option->val;
    }
    return otherwise;
  };
  // With no "@", what was meant as a password is read as the port; with no "?", as part of the name.
  if (!options || valueOf("dbname", "").find("password=") != std::string_view::npos ||
      valueOf("port", "").find_first_not_of("0123456789,") != std::string_view::npos) {
    throw StoreError(
        "its URL must be like postgresql://USER:PASSWORD@HOST:PORT/NAME, with only libpq's own ?parameters, "
        "and with any @ / ? or % in the password written as %40 %2F %3F or %25");
  }
  description_ = printable(
      fmt::format("{} at {}", valueOf("dbname", "of the user's name"), valueOf("host", "the default host")));
}

PostgresRows::PostgresRows(PGresult* result) : handle_(result, PQclear) {}

int PostgresRows::size() const {
  return PQntuples(handle_.get());
}

std::string_view PostgresRows::text(int row, int column) const {
  if (row >= size()) throw StoreError("a table that should have a row is empty");
  return PQgetvalue(handle_.get(), row, column);
}

std::int64_t PostgresRows::integer(int row, int column) const {
  const std::string_view digits = text(row, column);
  std::int64_t number = 0;
  std::from_chars(digits.begin(), digits.end(), number);
  return number;
}

std::vector<std::string> PostgresRows::firstColumn() const {
  std::vector<std::string> values(size());
  for (int row = 0; row < size(); ++row) values[row] = text(row);
  return values;
}

PostgresConnection::PostgresConnection(PostgresUrl url, std::chrono::seconds patience)
    : url_(std::move(url)), patience_(patience), handle_(nullptr, PQfinish) {
  connect();
}

PostgresRows PostgresConnection::run(const std::string& sql, const Parameters& parameters) {
  if (!handle_) connect();
  std::vector<const char*> values;
  for (const std::string& parameter : parameters) values.push_back(parameter.c_str());
  const int sent = values.empty()
                       ? PQsendQuery(handle_.get(), sql.c_str())
                       : PQsendQueryParams(handle_.get(), sql.c_str(), static_cast<int>(values.size()),
                                           nullptr, values.data(), nullptr, nullptr, 0);
  if (sent == 0) lose(firstLineOf(PQerrorMessage(handle_.get())));
  return awaitRows();
}

PostgresRows PostgresConnection::runRepeatable(const std::string& sql, const Parameters& parameters) try {
  return run(sql, parameters);
} catch (const ConnectionLost&) {
  return run(sql, parameters);
}

// The URL comes last but for the encoding, so that it can override the rest. A standby is passed over, since
// a session that only refuses writes would never be given up for the new primary.
void PostgresConnection::connect() {
  constexpr std::array<const char*, 6> keywords{"connect_timeout",      "fallback_application_name",
                                                "target_session_attrs", "dbname",
                                                "client_encoding",      nullptr};
  const std::array<const char*, 6> values{"3",    "tileturn", "read-write", url_.secretText().c_str(),
                                          "UTF8", nullptr};
  handle_.reset(PQconnectdbParams(keywords.data(), values.data(), 1));
  if (PQstatus(handle_.get()) != CONNECTION_OK) {
    const std::string cause = causesIn(PQerrorMessage(handle_.get()));
    handle_.reset();
    throw Unreachable(cause);
  }
  PQsetnonblocking(handle_.get(), 1);
  isUnconfirmed_ = false;
  PQsetNoticeReceiver(handle_.get(), noteUnconfirmedCommit, &isUnconfirmed_);
  try {
    // Whatever the database's own defaults are, a commit must be on disk, and a statement see earlier
    // commits.
    run(fmt::format(
        "SET search_path = tileturn; SET default_transaction_isolation = 'read committed'; SET jit = off; "
        "SET statement_timeout = {}; SET client_min_messages = warning; "
        "SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = "
        "'off'",
        patience_ / std::chrono::milliseconds(1)));
  } catch (const StoreError&) {
    handle_.reset();
    throw;
  }
  cancelAbandonedCommits();
}

// A commit that waits for a standby heeds neither statement_timeout nor its client's leaving, so each try
// would leave a backend behind. PQcancel has no time limit, and could not reach those of a node that died.
void PostgresConnection::cancelAbandonedCommits() try {
  run("SELECT pg_cancel_backend(pid) FROM pg_stat_activity WHERE wait_event = 'SyncRep' AND "
      "datname = current_database() AND usename = session_user AND "
      "application_name = current_setting('application_name') AND "
      "query_start < now() - current_setting('statement_timeout')::interval");
} catch (const StoreError&) {
  if (!handle_) throw;  // Otherwise this user may not cancel, which is no reason not to play.
}

// Gives the last statement's. The wait is a little longer than the database's own limit, which explains
// itself.
PostgresRows PostgresConnection::awaitRows() {
  const auto deadline = std::chrono::steady_clock::now() + patience_ + std::chrono::seconds(1);
  PGconn* connection = handle_.get();
  PostgresRows rows(nullptr);
  std::optional<std::string> refusal;
  for (;;) {
    const int unsent = PQflush(connection);
    while (unsent == 0 && PQisBusy(connection) == 0 && PQstatus(connection) == CONNECTION_OK) {
      PGresult* result = PQgetResult(connection);
      if (result == nullptr && isUnconfirmed_) lose("its standby did not confirm a commit");
      if (result == nullptr && refusal) throw StoreError(*refusal);
      if (result == nullptr) return rows;
      rows = PostgresRows(result);
      if (PQresultStatus(result) == PGRES_FATAL_ERROR)
        refusal = firstLineOf(PQresultErrorField(result, PG_DIAG_MESSAGE_PRIMARY));
    }
    if (unsent < 0 || PQstatus(connection) != CONNECTION_OK) break;
    pollfd socket{PQsocket(connection), static_cast<short>(POLLIN | (unsent > 0 ? POLLOUT : 0))};
    const auto leftMs = (deadline - std::chrono::steady_clock::now()) / std::chrono::milliseconds(1);
    if (poll(&socket, 1, static_cast<int>(std::max<std::int64_t>(leftMs, 0))) == 0)
      lose("it did not answer in time");
    if (PQconsumeInput(connection) == 0) break;
  }
  lose(refusal.value_or(firstLineOf(PQerrorMessage(connection))));
}

void PostgresConnection::lose(const std::string& cause) {
  handle_.reset();
  throw ConnectionLost(cause);
}

}  // namespace tileturn::store
