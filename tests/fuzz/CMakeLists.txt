# Only clang has libFuzzer. Other builds just compile the source, so that the linters see it.
add_library(notation_fuzz_source OBJECT notation_fuzz.cpp)
target_link_libraries(notation_fuzz_source PUBLIC common_puzzle)

if(TILETURN_SANITIZE MATCHES "fuzzer-no-link")
  add_executable(notation_fuzz)
  target_link_libraries(notation_fuzz PRIVATE notation_fuzz_source)
  target_link_options(notation_fuzz PRIVATE -fsanitize=fuzzer)
endif()
