# Gives spritekiln::c and spritekiln::spritekiln. Only the second needs tl::expected, so C projects do without it.
get_property(_spritekiln_languages GLOBAL PROPERTY ENABLED_LANGUAGES)
if("CXX" IN_LIST _spritekiln_languages)
  find_package(tl-expected QUIET)
endif()
unset(_spritekiln_languages)
include(${CMAKE_CURRENT_LIST_DIR}/spritekiln-targets.cmake)
