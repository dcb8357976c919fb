cmake_minimum_required(VERSION 3.25)
project(parade LANGUAGES C)

find_package(spritekiln REQUIRED)
find_package(SDL2 REQUIRED)

add_executable(parade parade.c)
target_link_libraries(parade PRIVATE spritekiln::c SDL2::SDL2 m)
