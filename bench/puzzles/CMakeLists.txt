add_executable(bench_puzzles main.c "${PROJECT_SOURCE_DIR}/tests/puzzles/robot.c")
target_link_libraries(bench_puzzles PRIVATE liboddword)
oddword_strict(bench_puzzles)
