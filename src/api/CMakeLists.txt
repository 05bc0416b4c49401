pkg_check_modules(CJSON REQUIRED IMPORTED_TARGET GLOBAL libcjson)
pkg_check_modules(UTF8PROC REQUIRED IMPORTED_TARGET GLOBAL libutf8proc)
find_package(Threads REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
add_library(oddword_api STATIC ${sources})
target_include_directories(oddword_api PUBLIC ..)
target_compile_definitions(oddword_api PUBLIC ODDWORD_VERSION="${PROJECT_VERSION}")
# PRIVATE keeps <cJSON.h> and <utf8proc.h> out of the server's reach.
target_link_libraries(oddword_api PUBLIC liboddword
                      PRIVATE PkgConfig::CJSON PkgConfig::UTF8PROC Threads::Threads)
oddword_strict(oddword_api)

file(GLOB_RECURSE page CONFIGURE_DEPENDS ../web/*.html ../web/*.css ../web/*.js ../web/*.svg)
oddword_embed(oddword_api api_files "${PROJECT_SOURCE_DIR}/openapi.yaml" ${page}
              BASE "${PROJECT_SOURCE_DIR}/src/web")
