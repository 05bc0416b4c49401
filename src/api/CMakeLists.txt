pkg_check_modules(CJSON REQUIRED IMPORTED_TARGET GLOBAL libcjson)

file(GLOB handlers CONFIGURE_DEPENDS game/*.c puzzles/*.c service/*.c)
add_library(oddword_api STATIC call.c field.c output.c parse.c problem.c routes.c stop.c
                               ${handlers})
target_include_directories(oddword_api PUBLIC ..)
target_compile_definitions(oddword_api PUBLIC ODDWORD_VERSION="${PROJECT_VERSION}")
# PRIVATE keeps <cJSON.h> out of the server's reach.
target_link_libraries(oddword_api PUBLIC liboddword PRIVATE PkgConfig::CJSON)
oddword_strict(oddword_api)

file(GLOB page CONFIGURE_DEPENDS ../web/*.html ../web/*.css ../web/*.js ../web/*.svg)
oddword_embed(oddword_api api_files "${PROJECT_SOURCE_DIR}/openapi.yaml" ${page})
