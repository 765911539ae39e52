add_executable(solver_bench solver/solver_bench.cpp solver/baseline.cpp solver/board_set.cpp)
target_link_libraries(solver_bench PRIVATE common_notation common_solver)
# The baseline gets every flag that the solver does.
target_compile_options(solver_bench PRIVATE $<TARGET_PROPERTY:common_solver,COMPILE_OPTIONS>)

add_library(load_wire STATIC load/frames.cpp load/sockets.cpp)
target_link_libraries(load_wire PUBLIC fmt::fmt)
add_executable(load load/main.cpp load/crowd.cpp load/dialect.cpp load/game.cpp)
target_link_libraries(load PRIVATE load_wire common_puzzle)
add_executable(floor floor/main.cpp)
target_link_libraries(floor PRIVATE load_wire)

set_target_properties(solver_bench load floor PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
