add_subdirectory(game)
add_subdirectory(puzzles)
