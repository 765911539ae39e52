add_executable(solver_bench solver_bench.cpp baseline.cpp board_set.cpp)
target_link_libraries(solver_bench PRIVATE common_solver)
# The baseline gets every flag that the solver does.
target_compile_options(solver_bench PRIVATE $<TARGET_PROPERTY:common_solver,COMPILE_OPTIONS>)
set_target_properties(solver_bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
