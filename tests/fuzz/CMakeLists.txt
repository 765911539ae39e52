# Only Clang has libFuzzer.
if(TILETURN_SANITIZE MATCHES "fuzzer-no-link")
  file(GLOB sources CONFIGURE_DEPENDS *.cpp)
  add_executable(fuzzer ${sources})
  target_link_libraries(fuzzer PRIVATE client_terminal server_net server_store)
  target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
  set_target_properties(fuzzer PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)

  # Unoptimised, the parsers get through too few inputs.
  foreach(library IN ITEMS common_base common_puzzle common_notation protocol)
    target_compile_options(${library} PRIVATE -O1)
  endforeach()
  # These parse nothing, and tracing their coverage would slow both their build and their tests.
  foreach(library IN ITEMS common_solver server_engine server_solving server_store_sqlite server_app client_tools client_app)
    target_compile_options(${library} PRIVATE ${untraced})
  endforeach()
endif()
