add_executable(bench_game advice.c baseline.c main.c matches.c sat.c solve.c
                          "${PROJECT_SOURCE_DIR}/tests/support/games.c")
target_link_libraries(bench_game PRIVATE liboddword)
oddword_strict(bench_game)
