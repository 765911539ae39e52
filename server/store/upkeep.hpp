#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

#include "common/base/result.hpp"

// What an operator does to a database from outside. Neither writes to it, and a server may be running on it.
namespace tileturn::store {

struct Checkup {
  std::int64_t soundRooms = 0;
  std::vector<std::string> damage;  // A sentence for each room that does not replay.
};

// Reads every page, and replays every room. The error says why the file cannot be used at all.
Result<Checkup, std::string> checkDatabase(const std::filesystem::path& path);

// Copies it as it stands at one moment, to a file that must not exist, and checks the copy.
Result<Checkup, std::string> backUp(const std::filesystem::path& path, const std::filesystem::path& copy);

}  // namespace tileturn::store
