foreach(puzzle freecell_statistics killer_word pseudominion grid_escape parcel_posts sheepwalking)
  oddword_test(puzzle_${puzzle} SOURCES test_${puzzle}.c LIBRARIES m)
endforeach()
oddword_test(puzzle_war_of_the_words SOURCES test_war_of_the_words.c robot.c)
