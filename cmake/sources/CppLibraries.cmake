# The compiled C++ libraries, for any standard library but Debian's own.
kiln_source_library(fmtlib fmt::fmt HEADERS include SOURCES src/format.cc)
target_compile_features(fmtlib PUBLIC cxx_std_20)

if(EMSCRIPTEN)
  # No message is localised, and the C++ library's locales would be a quarter of the runtime's download.
  target_compile_definitions(fmtlib PUBLIC "FMT_STATIC_THOUSANDS_SEPARATOR=','" FMT_USE_LONG_DOUBLE=0 FMT_USE_INT128=0)
  target_compile_options(fmtlib PRIVATE -Oz)
  return()
endif()

kiln_source_library(onetbb TBB::tbb HEADERS include SOURCES src/tbb/*.cpp)
target_compile_definitions(onetbb PRIVATE __TBB_BUILD __TBB_DYNAMIC_LOAD_ENABLED=0 __TBB_SOURCE_DIRECTLY_INCLUDED=1
                           PUBLIC __TBB_NO_IMPLICIT_LINKAGE=1)
target_compile_options(onetbb PRIVATE -mrtm -mwaitpkg $<$<CXX_COMPILER_ID:GNU>:-flifetime-dse=1>)

add_library(PkgConfig::httplib INTERFACE IMPORTED)
target_include_directories(PkgConfig::httplib INTERFACE ${KILN_SOURCES}/cpp-httplib)
set_property(GLOBAL APPEND PROPERTY KILN_SOURCE_PACKAGES cpp-httplib)
