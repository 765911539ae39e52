#pragma once

#include "server/store/sqlite/connection.hpp"

namespace tileturn::store {

// The version of its schema, which is 0 for a new database. Throws for another program's, or a newer
// version's. Only `migrate` writes anything.
std::int64_t schemaVersionOf(const Database& database);
bool hasPresentSchema(const Database& database);

// Reads every page, and throws at the first damage.
void checkPages(const Database& database);

// Brings a new or older database up to this version's schema.
void migrate(const Database& database);

}  // namespace tileturn::store
