tileturn_library(protocol PUBLIC common_puzzle PRIVATE nlohmann_json::nlohmann_json)
