add_executable(train main.cpp learner.cpp)
target_link_libraries(train PRIVATE common_solver)
target_compile_options(train PRIVATE -O3 -ffast-math -march=native)
target_link_options(train PRIVATE -ffast-math) # Or the fast square root of an idle weight's tiny mean is no number.
