# Language level, warnings and sanitizers.

option(ODDWORD_WERROR "Treat warnings in the source as errors" OFF)
set(ODDWORD_SANITIZE "" CACHE STRING "Value for -fsanitize=, such as address,undefined or thread")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
add_compile_definitions(_GNU_SOURCE)
# Fused multiply-adds round differently, and replies must not depend on the CPU.
add_compile_options(-ffp-contract=off)

if(ODDWORD_SANITIZE)
  # Without -fno-sanitize-recover, a UBSan finding leaves the exit code at 0.
  add_compile_options(-fsanitize=${ODDWORD_SANITIZE} -fno-sanitize-recover=all
                      -fno-omit-frame-pointer -g)
  add_link_options(-fsanitize=${ODDWORD_SANITIZE})
endif()

# The warnings and hardening that all shipped code is built with.
function(oddword_strict target)
  target_compile_options(
    ${target} PRIVATE -Wall -Wextra -Wconversion -Wshadow -Wformat=2 -Wstrict-prototypes
                      -Wmissing-prototypes -Wvla -fstack-protector-strong
                      $<$<BOOL:${ODDWORD_WERROR}>:-Werror>)
endfunction()
