file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
list(FILTER sources EXCLUDE REGEX "/methods/kernels/[^/]*$")
target_sources(liboddword PRIVATE ${sources})

# oddword_kernel(TARGET NAME VECTOR_BITS [FLAG...]) compiles the vector code once more into TARGET.
function(oddword_kernel target name bits)
  file(GLOB sources CONFIGURE_DEPENDS "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/methods/kernels/*.c")
  add_library(kernel_${name} OBJECT ${sources})
  set_target_properties(kernel_${name} PROPERTIES POSITION_INDEPENDENT_CODE ON)
  target_include_directories(kernel_${name} PRIVATE "${PROJECT_SOURCE_DIR}/include"
                                                    "${PROJECT_SOURCE_DIR}/src")
  target_compile_definitions(kernel_${name} PRIVATE KERNEL=${name} VECTOR_BITS=${bits})
  target_compile_options(kernel_${name} PRIVATE ${ARGN})
  oddword_strict(kernel_${name})
  target_sources(${target} PRIVATE $<TARGET_OBJECTS:kernel_${name}>)
endfunction()

# Only these objects get the flags; kernel.c checks the CPU before it calls them.
oddword_kernel(liboddword portable 128)
include(CheckSymbolExists)
check_symbol_exists(__x86_64__ "" ODDWORD_X86_64)
if(ODDWORD_X86_64)
  oddword_kernel(liboddword avx2 256 -mavx2)
  oddword_kernel(liboddword avx512 512 -mavx512f -mavx512bw)
endif()
