file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(simulator ${sources})
target_link_libraries(simulator PRIVATE client_core server_hints server_store spdlog::spdlog)
set_target_properties(simulator PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
