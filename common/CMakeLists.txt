tileturn_library(common/base PUBLIC fmt::fmt)
tileturn_library(common/puzzle PUBLIC common_base)
tileturn_library(common/solver PUBLIC common_puzzle PRIVATE PkgConfig::xxhash)

# The searches are unusable without optimisation, even in a build for the sanitizers.
target_compile_options(common_solver PRIVATE -O2)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  target_compile_options(common_solver PRIVATE -mpopcnt) # In every such processor since 2008.
endif()
