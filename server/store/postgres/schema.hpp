#pragma once

#include "server/store/postgres/connection.hpp"

namespace tileturn::store {

// Brings a new or older database up to this version's schema. Of nodes that start together, one does it and
// the others wait. Throws for a newer version's.
void migratePostgres(const PostgresUrl& url);

// Throws unless it has this version's schema.
void requirePresentSchema(PostgresConnection& database);

}  // namespace tileturn::store
