# A game's project. It fetches the library from REPOSITORY when that is set, and finds an installed one otherwise.
cmake_minimum_required(VERSION 3.25)
project(game LANGUAGES C CXX)

if(REPOSITORY)
  include(FetchContent)
  FetchContent_Declare(spritekiln GIT_REPOSITORY ${REPOSITORY} GIT_TAG main)
  FetchContent_MakeAvailable(spritekiln)
else()
  find_package(spritekiln 0.1 REQUIRED)
endif()

add_executable(cpp_game manual.cpp)
target_link_libraries(cpp_game PRIVATE spritekiln::spritekiln)
add_executable(c_game manual.c)
target_link_libraries(c_game PRIVATE spritekiln::c)
