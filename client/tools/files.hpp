#pragma once

#include <optional>
#include <string>

#include "common/base/text_file.hpp"
#include "common/solver/fifteen/fifteen_tables.hpp"
#include "common/words/phrase.hpp"

namespace tileturn::tools {

// Whether there is something to read at that path, or it is "-".
bool namesAFile(const std::string& argument);

// A file, a pipe or, as "-", standard input, decoded as it comes.
class TextInput {
 public:
  explicit TextInput(std::string path);
  TextInput(const TextInput&) = delete;
  ~TextInput();

  // Empty at the end, and after a failure.
  std::string read();
  const std::optional<Phrase>& failure() const { return failure_; }

 private:
  void fail(std::string key, Arguments facts = {});

  std::string path_;
  int descriptor_;
  TextFileDecoder decoder_;
  bool begun_ = false;
  bool ended_ = false;
  std::optional<Phrase> failure_;
};

// From the user's cache, with a word on standard error when that goes wrong or keeps a person waiting.
solver::FifteenTables loadTables(solver::TableSize size);

}  // namespace tileturn::tools
