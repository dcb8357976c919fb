# The targets that Dependencies.cmake finds natively, built for WebAssembly from the sources that
# scripts/fetch-wasm-sources unpacks. The libraries' own CMake files are passed over: their probes take minutes here.
set(KILN_WASM_SOURCES ${PROJECT_SOURCE_DIR}/build/wasm-sources CACHE PATH "What scripts/fetch-wasm-sources unpacked")
set(CMAKE_POSITION_INDEPENDENT_CODE OFF)
# Only our modules are written to compile as one unit, and they ask for it themselves.
set(CMAKE_UNITY_BUILD OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
add_compile_options(-msimd128 -fwasm-exceptions)
add_link_options(-msimd128 -fwasm-exceptions)

# The header-only libraries are linked into a private folder, which keeps the machine's own C library out of sight.
set(wasm_include ${PROJECT_BINARY_DIR}/include)
file(MAKE_DIRECTORY ${wasm_include})
foreach(header tl nlohmann CLI hwy xxhash.h)
  file(CREATE_LINK /usr/include/${header} ${wasm_include}/${header} SYMBOLIC)
endforeach()
include_directories(SYSTEM ${wasm_include})
foreach(name tl::expected nlohmann_json::nlohmann_json CLI11::CLI11 PkgConfig::highway TBB::tbb)
  add_library(${name} INTERFACE IMPORTED)
endforeach()
target_compile_definitions(PkgConfig::highway INTERFACE HWY_COMPILE_ONLY_STATIC)

# Builds `alias` from the files in the source package `name` that match SOURCES and not EXCEPT.
function(kiln_wasm_library name alias)
  cmake_parse_arguments(PARSE_ARGV 2 arg "" "HEADERS;EXCEPT" "SOURCES")
  set(root ${KILN_WASM_SOURCES}/${name})
  list(TRANSFORM arg_SOURCES PREPEND ${root}/)
  file(GLOB sources ${arg_SOURCES})
  if(arg_EXCEPT)
    list(FILTER sources EXCLUDE REGEX "(${arg_EXCEPT})[^/]*$")
  endif()
  add_library(${name} STATIC ${sources})
  add_library(${alias} ALIAS ${name})
  target_include_directories(${name} SYSTEM PUBLIC ${root}/${arg_HEADERS} PRIVATE ${root})
  target_compile_options(${name} PRIVATE -w -ffp-contract=off)
endfunction()

kiln_wasm_library(fmtlib fmt::fmt HEADERS include SOURCES src/format.cc)
target_compile_features(fmtlib PUBLIC cxx_std_20)
kiln_wasm_library(libdeflate PkgConfig::deflate SOURCES lib/*.c)
kiln_wasm_library(giflib GIF::GIF SOURCES ?gif_lib.c gif_err.c gif_hash.c gifalloc.c openbsd-reallocarray.c)
kiln_wasm_library(zlib ZLIB::ZLIB SOURCES adler32.c crc32.c inffast.c inflate.c inftrees.c zutil.c)

kiln_wasm_library(libwebp PkgConfig::webp HEADERS src SOURCES src/dec/*.c src/demux/*.c src/dsp/*.c src/utils/*.c
                  EXCEPT "_sse|_neon|_mips|_msa|enc|cost|ssim|bit_writer")

kiln_wasm_library(libpng1.6 PNG::PNG SOURCES png*.c EXCEPT "pngtest|pngw")
file(STRINGS ${KILN_WASM_SOURCES}/libpng1.6/scripts/pnglibconf.h.prebuilt png_options REGEX "^#")
list(FILTER png_options EXCLUDE REGEX "PNG_SIMPLIFIED_WRITE_.*SUPPORTED")
list(JOIN png_options "\n" png_options)
file(CONFIGURE OUTPUT ${wasm_include}/pnglibconf.h CONTENT "${png_options}\n")
target_link_libraries(libpng1.6 PRIVATE zlib)

kiln_wasm_library(libjpeg-turbo JPEG::JPEG
                  SOURCES jd*.c jidct*.c jquant?.c jaricom.c jcomapi.c jerror.c jmemmgr.c jmemnobs.c
                          jsimd_none.c jutils.c
                  EXCEPT "-tj|565|ext\\.c|jdatadst|jdtrans")
block()
  set(JPEG_LIB_VERSION 62)
  set(LIBJPEG_TURBO_VERSION_NUMBER 2001005)
  set(VERSION 2.1.5)
  set(BITS_IN_JSAMPLE 8)
  set(SIZE_T 4)
  set(INLINE inline)
  set(D_ARITH_CODING_SUPPORTED ON)
  set(MEM_SRCDST_SUPPORTED ON)
  foreach(header jconfig.h jconfigint.h jversion.h)
    configure_file(${KILN_WASM_SOURCES}/libjpeg-turbo/${header}.in ${wasm_include}/${header})
  endforeach()
endblock()

file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/xxhash.c
     CONTENT "#define XXH_STATIC_LINKING_ONLY\n#define XXH_IMPLEMENTATION\n#include <xxhash.h>\n")
add_library(xxhash STATIC ${PROJECT_BINARY_DIR}/xxhash.c)
add_library(PkgConfig::xxhash ALIAS xxhash)

# As C++, and with the calls renamed that src/script/CMakeLists.txt explains.
kiln_wasm_library(lua5.4 Lua::Lua HEADERS src SOURCES src/l*.c
                  EXCEPT "lua\\.c|luac|linit|liolib|loslib|loadlib|ldblib|lcorolib|lutf8lib")
get_target_property(lua_sources lua5.4 SOURCES)
set_source_files_properties(${lua_sources} PROPERTIES LANGUAGE CXX)
target_compile_definitions(lua5.4 PRIVATE pow=kiln_lua_pow memcmp=kiln_lua_memcmp strcoll=kiln_lua_strcoll)
file(CONFIGURE OUTPUT ${wasm_include}/lua5.4-deb-multiarch.h CONTENT "#define DEB_HOST_MULTIARCH \"wasm32\"\n")

# What the npm package must say about the code inside it.
set(licenses ${PROJECT_BINARY_DIR}/licenses)
file(GLOB packages RELATIVE ${KILN_WASM_SOURCES} ${KILN_WASM_SOURCES}/*)
foreach(name IN LISTS packages)
  configure_file(${KILN_WASM_SOURCES}/${name}/debian/copyright ${licenses}/${name}.txt COPYONLY)
endforeach()
foreach(name libexpected-dev nlohmann-json3-dev libcli11-dev libhwy-dev libxxhash-dev)
  configure_file(/usr/share/doc/${name}/copyright ${licenses}/${name}.txt COPYONLY)
endforeach()
configure_file(/usr/share/common-licenses/Apache-2.0 ${licenses}/Apache-2.0.txt COPYONLY)
foreach(pair "emscripten;LICENSE" "musl;system/lib/libc/musl/COPYRIGHT" "libcxx;system/lib/libcxx/LICENSE.TXT")
  list(POP_FRONT pair name)
  configure_file(${EMSCRIPTEN_ROOT_PATH}/${pair} ${licenses}/${name}.txt COPYONLY)
endforeach()
