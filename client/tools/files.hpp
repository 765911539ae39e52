#pragma once

#include <string>

#include "common/solver/fifteen_tables.hpp"

namespace tileturn::tools {

struct FileError {
  std::string message;
};

// Whether there is something to read at that path, or it is "-".
bool namesAFile(const std::string& argument);

// Decoded as decodeTextFile does. "-" is standard input.
Result<std::string, FileError> readTextFile(const std::string& path);

// From the user's cache, with a word on standard error when that goes wrong or keeps a person waiting.
solver::FifteenTables loadTables(solver::TableSize size);

}  // namespace tileturn::tools
