tileturn_library(client/core PUBLIC protocol PRIVATE common_url Boost::headers OpenSSL::SSL Threads::Threads)
tileturn_library(client/terminal PUBLIC client_core PRIVATE common_notation ICU::uc PkgConfig::ncursesw)
tileturn_library(client/tools PUBLIC common_notation common_solver PRIVATE Threads::Threads)
tileturn_library(client/app PUBLIC client_terminal client_tools PRIVATE CLI11::CLI11)

add_executable(tileturn app/main.cpp)
target_link_libraries(tileturn PRIVATE client_app)
