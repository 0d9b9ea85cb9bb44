include(CMakePackageConfigHelpers)

# The headers keep libnd4j's paths, such as <array/NDArray.h>, so they get a folder of their own.
set(headers ${CMAKE_INSTALL_INCLUDEDIR}/lib-ndarray)
set(package ${CMAKE_INSTALL_LIBDIR}/cmake/ndarray)

install(TARGETS ${installed_targets} EXPORT ndarray INCLUDES DESTINATION ${headers})
install(EXPORT ndarray NAMESPACE ndarray:: FILE ndarrayTargets.cmake DESTINATION ${package})
install(DIRECTORY include/ DESTINATION ${headers})
set(needs_blas OFF)
if(TARGET ndarray-ops)
  set(needs_blas ON)
  install(DIRECTORY ${generated}/include/ DESTINATION ${headers})
  install(DIRECTORY ${generated}/python DESTINATION ${CMAKE_INSTALL_LIBDIR}/ndarray PATTERN __pycache__ EXCLUDE)
  install(FILES ${generated}/operations.md ${generated}/operations.json DESTINATION ${CMAKE_INSTALL_DATADIR}/ndarray)
endif()

configure_file(cmake/ndarrayConfig.cmake.in ndarrayConfig.cmake @ONLY)
write_basic_package_version_file(ndarrayConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(FILES ${PROJECT_BINARY_DIR}/ndarrayConfig.cmake ${PROJECT_BINARY_DIR}/ndarrayConfigVersion.cmake
  DESTINATION ${package})
