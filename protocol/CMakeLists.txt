tileturn_library(protocol PUBLIC common_notation PRIVATE nlohmann_json::nlohmann_json)
