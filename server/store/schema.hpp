#pragma once

#include "server/store/sqlite.hpp"

namespace tileturn::store {

// Brings a new or older database up to this version's schema. Another program's database, or a newer
// version's, is refused before anything is written to it.
void migrate(const Database& database);

}  // namespace tileturn::store
