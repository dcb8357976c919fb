# The other libraries, for a system that Debian has no packages for: WebAssembly or Windows.

# The header-only libraries are linked into a private folder, which keeps the machine's own C library out of sight.
foreach(header tl nlohmann CLI hwy xxhash.h)
  file(CREATE_LINK /usr/include/${header} ${made_headers}/${header} SYMBOLIC)
endforeach()
foreach(name tl::expected nlohmann_json::nlohmann_json CLI11::CLI11)
  add_library(${name} INTERFACE IMPORTED)
endforeach()

if(EMSCRIPTEN)
  add_library(PkgConfig::highway INTERFACE IMPORTED)
  target_compile_definitions(PkgConfig::highway INTERFACE HWY_COMPILE_ONLY_STATIC)
else()
  kiln_source_library(highway PkgConfig::highway SOURCES hwy/aligned_allocator.cc hwy/per_target.cc hwy/targets.cc)
  target_compile_definitions(highway PUBLIC HWY_STATIC_DEFINE)
endif()

kiln_source_library(libdeflate PkgConfig::deflate SOURCES lib/*.c lib/x86/*.c)
kiln_source_library(giflib GIF::GIF SOURCES ?gif_lib.c gif_err.c gif_hash.c gifalloc.c openbsd-reallocarray.c)
kiln_source_library(zlib ZLIB::ZLIB SOURCES adler32.c crc32.c deflate.c inf*.c trees.c zutil.c)

kiln_source_library(libwebp PkgConfig::webp HEADERS src SOURCES src/dec/*.c src/demux/*.c src/dsp/*.c src/utils/*.c
                    EXCEPT "_neon|_mips|_msa|enc|cost|ssim|bit_writer")

kiln_source_library(libpng1.6 PNG::PNG SOURCES png*.c EXCEPT pngtest)
file(STRINGS ${KILN_SOURCES}/libpng1.6/scripts/pnglibconf.h.prebuilt png_options REGEX "^#")
list(FILTER png_options EXCLUDE REGEX "PNG_SIMPLIFIED_WRITE_.*SUPPORTED")
list(JOIN png_options "\n" png_options)
file(CONFIGURE OUTPUT ${made_headers}/pnglibconf.h CONTENT "${png_options}\n")
target_link_libraries(libpng1.6 PRIVATE zlib)

kiln_source_library(libjpeg-turbo JPEG::JPEG
                    SOURCES jd*.c jidct*.c jquant?.c jaricom.c jcomapi.c jerror.c jmemmgr.c jmemnobs.c
                            jsimd_none.c jutils.c
                    EXCEPT "-tj|565|ext\\.c|jdatadst|jdtrans")
block()
  set(JPEG_LIB_VERSION 62)
  set(LIBJPEG_TURBO_VERSION_NUMBER 2001005)
  set(VERSION 2.1.5)
  set(BITS_IN_JSAMPLE 8)
  set(SIZE_T ${CMAKE_SIZEOF_VOID_P})
  set(INLINE inline)
  set(D_ARITH_CODING_SUPPORTED ON)
  set(MEM_SRCDST_SUPPORTED ON)
  foreach(header jconfig.h jconfigint.h jversion.h)
    configure_file(${KILN_SOURCES}/libjpeg-turbo/${header}.in ${made_headers}/${header})
  endforeach()
endblock()

file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/xxhash.c
     CONTENT "#define XXH_STATIC_LINKING_ONLY\n#define XXH_IMPLEMENTATION\n#include <xxhash.h>\n")
add_library(xxhash STATIC ${PROJECT_BINARY_DIR}/xxhash.c)
add_library(PkgConfig::xxhash ALIAS xxhash)
if(EMSCRIPTEN)
  target_compile_options(xxhash PRIVATE -Os)
endif()

if(WIN32)
  set(other_system "mkstempm|stdio_named|unix")
else()
  set(other_system "win32")
endif()
kiln_source_library(libzip PkgConfig::zip HEADERS lib SOURCES lib/*.c EXCEPT "bzip2|_xz|crypto|winzip|uwp|${other_system}")
target_link_libraries(libzip PRIVATE zlib)
block()
  foreach(name FILENO FSEEKO FTELLO SNPRINTF STDBOOL_H STRCASECMP STRDUP STRINGS_H STRTOLL STRTOULL UNISTD_H)
    set(HAVE_${name} ON)
  endforeach()
  foreach(bits 8 16 32 64)
    set(ZIP_INT${bits}_T int${bits}_t)
    set(ZIP_UINT${bits}_T uint${bits}_t)
  endforeach()
  set(SIZEOF_OFF_T 8)
  set(SIZEOF_SIZE_T ${CMAKE_SIZEOF_VOID_P})
  set(ZIP_STATIC ON)
  set(ZIP_NULLABLE_DEFINES "#define _Nullable\n#define _Nonnull")
  set(LIBZIP_TYPES_INCLUDE "#include <inttypes.h>")
  configure_file(${KILN_SOURCES}/libzip/cmake-zipconf.h.in ${made_headers}/zipconf.h)
  configure_file(${KILN_SOURCES}/libzip/cmake-config.h.in ${PROJECT_BINARY_DIR}/libzip/config.h)

  # Its messages are the comments beside the error numbers, each after a letter for the kind of detail that follows.
  file(STRINGS ${KILN_SOURCES}/libzip/lib/zip.h errors REGEX "^#define ZIP_ER_")
  list(TRANSFORM errors REPLACE ".*/\\* . (.*) \\*/" "\"\\1\"" OUTPUT_VARIABLE messages)
  list(TRANSFORM errors REPLACE ".*/\\* (.) .*" "\\1" OUTPUT_VARIABLE kinds)
  list(LENGTH errors count)
  string(REPLACE ";" "," messages "${messages}")
  string(REPLACE ";" "," kinds "${kinds}")
  file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/libzip/errors.c CONTENT [[
#include "zipint.h"
enum { N = ZIP_ET_NONE, S = ZIP_ET_SYS, Z = ZIP_ET_ZLIB };
const char* const _zip_err_str[] = {${messages}};
const int _zip_err_type[] = {${kinds}};
const int _zip_nerr_str = ${count};
]])
  target_sources(libzip PRIVATE ${PROJECT_BINARY_DIR}/libzip/errors.c)
  target_include_directories(libzip PRIVATE ${PROJECT_BINARY_DIR}/libzip)
  target_compile_definitions(libzip PRIVATE _FILE_OFFSET_BITS=64)
endblock()

if(WIN32)
  # Schannel takes its certificates from the system's store.
  kiln_source_library(curl CURL::libcurl HEADERS include SOURCES lib/*.c lib/vauth/*.c lib/vquic/vquic.c lib/vtls/*.c)
  target_include_directories(curl PRIVATE ${KILN_SOURCES}/curl/lib)
  target_compile_definitions(curl PUBLIC CURL_STATICLIB PRIVATE BUILDING_LIBCURL HTTP_ONLY USE_IPV6 USE_SCHANNEL
                                                                USE_WIN32_IDN USE_WINDOWS_SSPI UNICODE _UNICODE)
  target_compile_options(curl PRIVATE -O1)
  target_precompile_headers(curl PRIVATE ${KILN_SOURCES}/curl/lib/curl_setup.h)
  target_link_libraries(curl PRIVATE bcrypt crypt32 normaliz ws2_32)
endif()
