cmake_minimum_required(VERSION 3.22)
project(tileturn VERSION 0.1.0 LANGUAGES CXX)

option(TILETURN_TESTS "Build the C++ tests" OFF)
set(TILETURN_SANITIZE "" CACHE STRING "Sanitizers, as for -fsanitize=")

include(scripts/cmake/toolchain.cmake)

find_package(Threads REQUIRED)
find_package(Boost 1.74 REQUIRED)
find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json 3.10 REQUIRED)
find_package(OpenSSL REQUIRED)
find_package(spdlog REQUIRED)
find_package(SQLite3 REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(ncursesw REQUIRED IMPORTED_TARGET ncursesw)
pkg_check_modules(qrcodegen REQUIRED IMPORTED_TARGET qrcodegencpp)

add_subdirectory(common)
add_subdirectory(protocol)
add_subdirectory(server)
add_subdirectory(client)

if(TILETURN_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
