# An outside project that uses the installed library. The test puts example.c beside this file.
cmake_minimum_required(VERSION 3.18)
project(consumer C)

find_package(oddword 1.0 REQUIRED)
add_executable(example example.c)
target_link_libraries(example PRIVATE oddword::oddword)
add_executable(example_shared example.c)
target_link_libraries(example_shared PRIVATE oddword::shared)
