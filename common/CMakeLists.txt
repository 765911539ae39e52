tileturn_library(common/base PUBLIC fmt::fmt PRIVATE ICU::uc ICU::i18n)
tileturn_library(common/words PUBLIC common_base PRIVATE ICU::uc ICU::i18n)
tileturn_library(common/url PUBLIC common_base PkgConfig::libcurl)
tileturn_library(common/puzzle PUBLIC common_words)
tileturn_library(common/notation PUBLIC common_puzzle PRIVATE ICU::uc)
tileturn_library(common/solver PUBLIC common_puzzle PRIVATE PkgConfig::xxhash)

# The searches are unusable without optimisation, even in a build for the sanitizers.
target_compile_options(common_solver PRIVATE -O2)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  target_compile_options(common_solver PRIVATE -mpopcnt) # In every such processor since 2008.
endif()

file(GLOB_RECURSE word_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/words/* ${PROJECT_SOURCE_DIR}/scripts/words/*)
add_custom_command(
  OUTPUT catalogues.cpp
  COMMAND ${NODE} ${PROJECT_SOURCE_DIR}/scripts/words/embed.mjs catalogues.cpp
  DEPENDS ${word_files}
  COMMENT "Embedding the words"
  VERBATIM)
target_sources(common_words PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/catalogues.cpp)
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/catalogues.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
