#pragma once

#include <filesystem>

#include "server/store/postgres/connection.hpp"

namespace tileturn::store {

// Servers may be running on it during these two.
void readPostgres(const PostgresUrl& url, const SourceUse& use);
void addHostLinkInPostgres(const PostgresUrl& url, const std::string& group, const std::string& tokenHash);

// Copies every sound room of a SQLite file into a database that has none, and reads each back. If it throws,
// nothing has been copied.
Checkup copyIntoPostgres(const std::filesystem::path& file, const PostgresUrl& url);

}  // namespace tileturn::store
