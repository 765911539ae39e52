tileturn_library(common/base PUBLIC fmt::fmt)
tileturn_library(common/puzzle PUBLIC common_base)
tileturn_library(common/solver PUBLIC common_puzzle)
