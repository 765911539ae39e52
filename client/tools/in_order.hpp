#pragma once

#include <cstddef>
#include <functional>
#include <string>

namespace tileturn::tools {

struct Printout {
  std::string output;
  std::string error;
};

// Does `work` for each index below `count` on that many threads, and prints the results in order as they
// come. Meanwhile a terminal is shown how far it has got.
void printInOrder(std::size_t count, int threads, const std::function<Printout(std::size_t)>& work);

}  // namespace tileturn::tools
