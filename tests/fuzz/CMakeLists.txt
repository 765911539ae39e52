# Only Clang has libFuzzer.
if(TILETURN_SANITIZE MATCHES "fuzzer-no-link")
  file(GLOB sources CONFIGURE_DEPENDS *.cpp)
  add_executable(fuzzer ${sources})
  target_link_libraries(fuzzer PRIVATE client_terminal server_net server_store)
  target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
  set_target_properties(fuzzer PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)

  # Unoptimised, the parsers get through too few inputs.
  foreach(library IN ITEMS common_base common_puzzle protocol)
    target_compile_options(${library} PRIVATE -O1)
  endforeach()
  target_compile_options(common_solver PRIVATE -fno-sanitize=fuzzer-no-link) # It parses nothing.
endif()
