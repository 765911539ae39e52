tileturn_library(server/room PUBLIC protocol)
tileturn_library(server/engine PUBLIC server_room protocol PRIVATE spdlog::spdlog OpenSSL::Crypto PkgConfig::turbojpeg)
tileturn_library(server/solving PUBLIC server_engine common_solver Threads::Threads)
tileturn_library(server/store EXCEPT sqlite postgres PUBLIC server_engine Threads::Threads
                 PRIVATE nlohmann_json::nlohmann_json spdlog::spdlog)
tileturn_library(server/store/sqlite PUBLIC server_store PRIVATE SQLite::SQLite3)
tileturn_library(server/store/postgres PUBLIC server_store PRIVATE server_store_sqlite PkgConfig::libpq spdlog::spdlog)
tileturn_library(server/net PUBLIC server_engine common_notation common_url Boost::headers Threads::Threads
                 PRIVATE OpenSSL::Crypto PkgConfig::qrcodegen spdlog::spdlog)
tileturn_library(server/app PUBLIC server_solving server_net server_store_postgres server_store_sqlite
                 PRIVATE CLI11::CLI11 OpenSSL::Crypto spdlog::spdlog)

# Boost 1.74's coroutine header does not compile with g++ 12, and nothing here needs it.
target_compile_definitions(server_net PUBLIC BOOST_ASIO_DISABLE_CO_AWAIT)

file(GLOB_RECURSE rules CONFIGURE_DEPENDS room/* store/*_form.hpp ../protocol/*.?pp ../common/puzzle/*)
add_custom_command(
  OUTPUT rules_digest.cpp
  COMMAND ${CMAKE_COMMAND} "-DSOURCES=${rules}" -P ${PROJECT_SOURCE_DIR}/scripts/cmake/rules_digest.cmake
  DEPENDS ${rules}
  VERBATIM)
target_sources(server_store PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/rules_digest.cpp)
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/rules_digest.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

file(GLOB_RECURSE page_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/client/web/* ${PROJECT_SOURCE_DIR}/words/*
     ${PROJECT_SOURCE_DIR}/scripts/page/* ${PROJECT_SOURCE_DIR}/protocol/generated/*)
add_custom_command(
  OUTPUT page_files.cpp
  COMMAND ${NODE} ${PROJECT_SOURCE_DIR}/scripts/page/build.mjs page_files.cpp
  DEPENDS ${page_files}
  COMMENT "Embedding the page"
  VERBATIM)
target_sources(server_net PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/page_files.cpp)
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/page_files.cpp
                            PROPERTIES COMPILE_OPTIONS -Wno-overlength-strings SKIP_UNITY_BUILD_INCLUSION ON)

add_executable(tileturn-server app/main.cpp)
target_link_libraries(tileturn-server PRIVATE server_app spdlog::spdlog)
