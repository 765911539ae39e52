#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>

#include "common/solver/fifteen/fifteen_tables.hpp"

namespace tileturn::solver {

// tileturn/ in the user's cache folder; empty when they have none.
std::optional<std::filesystem::path> defaultCacheFolder();

using CacheReport = std::function<void(const std::string& sentence, bool isFault)>;

// Reads the tables from the folder, or builds and saves them when the file is missing or damaged. A folder
// that cannot be written only costs the saving. `report` hears of each of those three. Empty only when
// stopped.
std::optional<FifteenTables> cachedTables(TableSize size, const std::optional<std::filesystem::path>& folder,
                                          const CacheReport& report, const std::stop_token& stop = {});

}  // namespace tileturn::solver
