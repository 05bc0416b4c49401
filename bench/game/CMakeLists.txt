file(GLOB sections CONFIGURE_DEPENDS *.c)
add_executable(bench_game ${sections} "${PROJECT_SOURCE_DIR}/tests/support/games.c")
target_link_libraries(bench_game PRIVATE liboddword)
oddword_strict(bench_game)
