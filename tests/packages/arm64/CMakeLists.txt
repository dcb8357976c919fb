# Builds the modules that need no more than headers, from their own CMakeLists.txt and with the project's own flags.
cmake_minimum_required(VERSION 3.25)
project(spritekiln_arm64 LANGUAGES CXX)
cmake_path(SET PROJECT_SOURCE_DIR NORMALIZE ${CMAKE_CURRENT_SOURCE_DIR}/../../..)
set(CMAKE_CXX_EXTENSIONS OFF)
include(${PROJECT_SOURCE_DIR}/cmake/Modules.cmake)

# Debian's cross compiler looks in /usr/include last, and finds these libraries' headers there.
foreach(library tl::expected nlohmann_json::nlohmann_json PkgConfig::deflate PkgConfig::highway PkgConfig::xxhash)
  add_library(${library} INTERFACE IMPORTED)
endforeach()
target_compile_definitions(PkgConfig::highway INTERFACE HWY_COMPILE_ONLY_STATIC)
target_compile_definitions(PkgConfig::xxhash INTERFACE XXH_INLINE_ALL)
add_library(fmt STATIC fmt.cxx)
add_library(fmt::fmt ALIAS fmt)

# portrait declares png, whose calls to libdeflate the program never reaches.
set(modules core draw transform pack sound map png shape matte layout grid animate sizing audit tiles clean portrait)
foreach(module IN LISTS modules)
  add_subdirectory(${PROJECT_SOURCE_DIR}/src/${module} ${module})
endforeach()

add_executable(print_hashes ../print_hashes.cpp)
kiln_compile_rules(print_hashes)
list(TRANSFORM modules PREPEND kiln_)
target_link_libraries(print_hashes PRIVATE ${modules} -static)
target_compile_options(kiln_portrait PRIVATE -ffunction-sections)
target_link_options(print_hashes PRIVATE LINKER:--gc-sections)
