find_package(GTest REQUIRED)

# One test program per library, from the folder under unit/ that mirrors it: common_puzzle_test, and so on.
file(GLOB_RECURSE all_sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/unit unit/*.cpp)
foreach(source IN LISTS all_sources)
  set(folder ${source})
  set(library "")
  while(NOT TARGET "${library}")
    cmake_path(GET folder PARENT_PATH folder)
    if(NOT folder)
      message(FATAL_ERROR "tests/unit/${source} mirrors no library.")
    endif()
    string(REPLACE "/" "_" library ${folder})
  endwhile()
  set(program ${library}_test)
  if(NOT TARGET ${program})
    add_executable(${program})
    target_link_libraries(${program} PRIVATE ${library} common_notation GTest::gmock GTest::gtest_main)
    # Optimising the tests' own code would double their build time and save none; so would reading GoogleTest
    # once for each source.
    target_compile_options(${program} PRIVATE -O0 ${untraced})
    set_target_properties(${program} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests
                                                UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
    add_test(NAME ${folder} COMMAND ${program} --gtest_brief=1)
  endif()
  target_sources(${program} PRIVATE unit/${source})
endforeach()
target_link_libraries(server_store_test PRIVATE server_store_postgres server_store_sqlite)
