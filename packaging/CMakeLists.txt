# What `cmake --install` lays out. No installed file knows its prefix, so the tree can be moved.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

install(TARGETS spritekiln_cpp spritekiln_c EXPORT spritekiln-targets INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/include/spritekiln TYPE INCLUDE)
install(FILES ${PROJECT_SOURCE_DIR}/schema/manifest.schema.json DESTINATION ${CMAKE_INSTALL_DATADIR}/spritekiln)

set(config_dir ${CMAKE_INSTALL_LIBDIR}/cmake/spritekiln)
set(version_file ${CMAKE_CURRENT_BINARY_DIR}/spritekiln-config-version.cmake)
write_basic_package_version_file(${version_file} COMPATIBILITY SameMajorVersion)
install(EXPORT spritekiln-targets NAMESPACE spritekiln:: DESTINATION ${config_dir})
install(FILES spritekiln-config.cmake ${version_file} DESTINATION ${config_dir})

file(RELATIVE_PATH include_from_lib ${CMAKE_INSTALL_FULL_LIBDIR} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
foreach(library spritekiln spritekiln++)
  configure_file(library.pc.in ${library}.pc @ONLY)
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${library}.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
endforeach()

if(NOT KILN_BUILD_COMMAND)
  return()
endif()
install(TARGETS spritekiln)

# Has src/usage write `file` in `format`, and installs it in `folder`.
function(kiln_usage_file format folder file)
  set(output ${CMAKE_CURRENT_BINARY_DIR}/${format}/${file})
  file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/${format})
  add_custom_command(OUTPUT ${output} COMMAND write_usage ${format} ${output} DEPENDS write_usage VERBATIM)
  target_sources(usage_files PRIVATE ${output})
  install(FILES ${output} DESTINATION ${folder})
endfunction()

add_custom_target(usage_files ALL)
kiln_usage_file(man ${CMAKE_INSTALL_MANDIR}/man1 spritekiln.1)
kiln_usage_file(bash ${CMAKE_INSTALL_DATADIR}/bash-completion/completions spritekiln)
kiln_usage_file(zsh ${CMAKE_INSTALL_DATADIR}/zsh/site-functions _spritekiln)
kiln_usage_file(fish ${CMAKE_INSTALL_DATADIR}/fish/vendor_completions.d spritekiln.fish)
