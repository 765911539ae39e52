#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>

#include "common/solver/fifteen_tables.hpp"

namespace tileturn::solver {

// tileturn/ in the user's cache folder; empty when they have none.
std::optional<std::filesystem::path> defaultCacheFolder();

// Reads the tables from the folder, or builds and saves them when the file is missing or damaged. A folder
// that cannot be written only costs the saving. `report` is given a sentence about each of those three.
FifteenTables cachedTables(TableSize size, const std::optional<std::filesystem::path>& folder,
                           const std::function<void(const std::string&, bool isFault)>& report);

}  // namespace tileturn::solver
