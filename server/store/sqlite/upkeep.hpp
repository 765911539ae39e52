#pragma once

#include <filesystem>

#include "server/store/sqlite/connection.hpp"

// What an operator does to a file from outside. A server may be running on it, and only the last writes
// there.
namespace tileturn::store {

Database openToRead(const std::filesystem::path& path);

void readSqlite(const std::filesystem::path& path, const SourceUse& use);

// Reads every page, and replays every room. Throws if the file cannot be used at all.
Checkup checkSqlite(const Database& database, const SoundRoom& onSound = {});

// Copies it as it stands at one moment, to a file that must not exist, and checks the copy. One that
// is cut short leaves nothing.
Checkup backUp(const std::filesystem::path& path, const std::filesystem::path& copy);

void addHostLinkInSqlite(const std::filesystem::path& path, const std::string& group,
                         const std::string& tokenHash);

}  // namespace tileturn::store
