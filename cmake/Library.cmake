# liboddword: pure C that needs nothing but libc. Its users link one of
#   oddword::static, oddword::shared, or
#   oddword::oddword, which is the static one unless BUILD_SHARED_LIBS is on.

option(BUILD_SHARED_LIBS "Make oddword::oddword and pkg-config choose the shared library" OFF)

add_library(liboddword_headers INTERFACE)
target_include_directories(
  liboddword_headers INTERFACE "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>"
                               "$<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>")

# The folders under src add their sources to this one. The program always links it, since it also
# calls the internal owi_ functions.
add_library(liboddword STATIC)
set_target_properties(liboddword PROPERTIES OUTPUT_NAME oddword POSITION_INDEPENDENT_CODE ON)
target_include_directories(liboddword PRIVATE "${PROJECT_SOURCE_DIR}/src")
target_link_libraries(liboddword PUBLIC liboddword_headers)
oddword_strict(liboddword)

# The same objects, linked once more. CMake wants a source file even so.
file(CONFIGURE OUTPUT shared.c CONTENT "#include \"oddword/status.h\"\n")
set(exports "${CMAKE_CURRENT_LIST_DIR}/exports.map")
add_library(liboddword_shared SHARED "${PROJECT_BINARY_DIR}/shared.c")
set_target_properties(
  liboddword_shared PROPERTIES OUTPUT_NAME oddword VERSION ${PROJECT_VERSION}
                               SOVERSION ${PROJECT_VERSION_MAJOR} LINK_DEPENDS "${exports}")
target_link_options(liboddword_shared PRIVATE "LINKER:--version-script=${exports}")
target_link_libraries(liboddword_shared PUBLIC liboddword_headers
                      PRIVATE -Wl,--whole-archive liboddword -Wl,--no-whole-archive)

add_library(liboddword_default INTERFACE)
if(BUILD_SHARED_LIBS)
  target_link_libraries(liboddword_default INTERFACE liboddword_shared)
  set(ODDWORD_LINK_FLAG -loddword)
else()
  target_link_libraries(liboddword_default INTERFACE liboddword)
  set(ODDWORD_LINK_FLAG -l:liboddword.a)
endif()

# Gives a target the same public name in a parent project as after find_package.
function(oddword_publish target name)
  add_library(oddword::${name} ALIAS ${target})
  set_target_properties(${target} PROPERTIES EXPORT_NAME ${name})
  install(TARGETS ${target} EXPORT oddword LIBRARY COMPONENT library ARCHIVE COMPONENT library)
endfunction()

oddword_publish(liboddword_headers headers)
oddword_publish(liboddword static)
oddword_publish(liboddword_shared shared)
oddword_publish(liboddword_default oddword)
