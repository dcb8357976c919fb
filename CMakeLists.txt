cmake_minimum_required(VERSION 3.25)
project(spritekiln VERSION 0.1.0 LANGUAGES C CXX)

option(KILN_BUILD_TESTS "Build the tests, benchmarks and example tools" ${PROJECT_IS_TOP_LEVEL})
option(KILN_WARNINGS_AS_ERRORS "Fail the build on a compiler warning" OFF)

set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)

if(EMSCRIPTEN)
  include(cmake/WasmDependencies.cmake)
else()
  include(cmake/Dependencies.cmake)
endif()
include(cmake/Modules.cmake)

# Lowest level first; docs/architecture.md says what each is for.
foreach(module core draw transform pack sound map png codec manifest clean portrait script bake export project cli)
  add_subdirectory(src/${module})
endforeach()

if(KILN_BUILD_TESTS)
  enable_testing()
  add_subdirectory(tests)
  add_subdirectory(bench)
  add_subdirectory(examples)
endif()
