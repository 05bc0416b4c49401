include_directories(. "${PROJECT_SOURCE_DIR}/src" "${PROJECT_SOURCE_DIR}/tests")
add_subdirectory(game)
add_subdirectory(puzzles)
