#pragma once

#include <memory>
#include <string>
#include <string_view>

struct UConverter;

namespace tileturn {

// Turns a saved file into UTF-8 a block at a time. It is in the encoding that its byte-order mark names, or
// with none in UTF-8. Bytes that do not fit become U+FFFD.
class TextFileDecoder {
 public:
  // An empty block is the end of the file.
  std::string decode(std::string_view block);

 private:
  std::string waiting_;  // A pipe may give less than a whole mark at first.
  std::shared_ptr<UConverter> converter_;
};

}  // namespace tileturn
