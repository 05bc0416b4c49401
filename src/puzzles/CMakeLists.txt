file(GLOB puzzles CONFIGURE_DEPENDS *.c)
target_sources(liboddword PRIVATE ${puzzles})
