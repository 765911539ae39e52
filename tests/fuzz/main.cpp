#include <clocale>
#include <cstdint>
#include <cstdio>
#include <map>

#include "tests/fuzz/target.hpp"

namespace {

void (*target)(std::string_view) = nullptr;

}  // namespace

// libFuzzer passes over flags that start with two dashes.
extern "C" int LLVMFuzzerInitialize(const int* argc, char*** argv) {
  using namespace tileturn::fuzz;
  const std::map<std::string_view, void (*)(std::string_view)> targets{
      {"--notation", notation}, {"--messages", messages}, {"--records", records}, {"--lines", lines}};
  const auto chosen = *argc > 1 ? targets.find((*argv)[1]) : targets.end();
  if (chosen == targets.end()) {
    std::fputs("Start with --notation, --messages, --records or --lines.\n", stderr);
    std::exit(2);
  }
  target = chosen->second;
  std::setlocale(LC_CTYPE, "C.UTF-8");
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  target({reinterpret_cast<const char*>(data), size});
  return 0;
}
