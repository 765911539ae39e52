#pragma once

#include <filesystem>

#include "server/store/postgres/connection.hpp"

namespace tileturn::store {

// Replays every room. Servers may be running on it.
Checkup checkPostgres(const PostgresUrl& url);

// Copies every sound room of a SQLite file into a database that has none, and reads each back. If it throws,
// nothing has been copied.
Checkup copyIntoPostgres(const std::filesystem::path& file, const PostgresUrl& url);

}  // namespace tileturn::store
