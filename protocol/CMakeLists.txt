tileturn_library(protocol PUBLIC common_notation PRIVATE nlohmann_json::nlohmann_json)

# For scripts/generate.
add_executable(describe-protocol ${PROJECT_SOURCE_DIR}/scripts/protocol/describe.cpp)
target_link_libraries(describe-protocol PRIVATE protocol nlohmann_json::nlohmann_json Boost::headers)
target_compile_options(describe-protocol PRIVATE -O0)
