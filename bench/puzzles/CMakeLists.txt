add_executable(bench_puzzles main.c "${PROJECT_SOURCE_DIR}/tests/puzzles/robot.c")
target_include_directories(bench_puzzles PRIVATE "${PROJECT_SOURCE_DIR}/src"
                                                 "${PROJECT_SOURCE_DIR}/tests")
target_link_libraries(bench_puzzles PRIVATE liboddword)
oddword_strict(bench_puzzles)
