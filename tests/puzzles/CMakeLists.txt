foreach(puzzle freecell_statistics killer_word pseudominion grid_escape parcel_posts sheepwalking)
  oddword_test(${puzzle} SOURCES ${puzzle}.c LIBRARIES m)
endforeach()
oddword_test(war_of_the_words SOURCES war_of_the_words.c robot.c)
