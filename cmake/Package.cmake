# What 'cmake --install' installs, and the Debian package that CPack makes of it.
#
# The program looks for its other files in the "lib" beside its "bin", so GNUInstallDirs does not apply.
set(manual ${PROJECT_BINARY_DIR}/ndmigrate.1)
add_custom_command(OUTPUT ${manual} DEPENDS ndmigrate ${CMAKE_CURRENT_LIST_DIR}/Manual.cmake
  COMMAND ${CMAKE_COMMAND} -DPROGRAM=$<TARGET_FILE:ndmigrate> -DVERSION=${PROJECT_VERSION} -DOUTPUT=${manual}
    -P ${CMAKE_CURRENT_LIST_DIR}/Manual.cmake)
add_custom_target(ndmigrate-manual ALL DEPENDS ${manual})

set(own COMPONENT ndmigrate)
set(built ${CMAKE_LIBRARY_OUTPUT_DIRECTORY})
install(TARGETS ndmigrate ndmigrate-clang-tidy ndmigrate-clangd DESTINATION bin ${own})
install(TARGETS ndmigrate-tidy DESTINATION lib ${own})
install(FILES ${built}/ndmigrate-java.jar ${built}/ndmigrate-gson.jar DESTINATION lib ${own})
install(DIRECTORY ${built}/ndmigrate-cuda DESTINATION lib ${own})
install(FILES ${manual} DESTINATION share/man/man1 ${own})
install(FILES integrations/completion.bash RENAME ndmigrate DESTINATION share/bash-completion/completions ${own})
install(FILES cmake/NdmigrateTidy.cmake DESTINATION share/ndmigrate ${own})
install(DIRECTORY checkers/profile/libraries DESTINATION share/ndmigrate ${own})
install(DIRECTORY docs DESTINATION share/doc/ndmigrate ${own})
install(SCRIPT ${CMAKE_CURRENT_LIST_DIR}/InstallLinkedFiles.cmake ${own})

set(CPACK_GENERATOR DEB)
set(CPACK_INSTALL_CMAKE_PROJECTS "${PROJECT_BINARY_DIR};ndmigrate;ndmigrate;/")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Moves C++ code from arrays passed in pieces to one handle")
set(CPACK_PACKAGE_CONTACT "The ndmigrate developers" CACHE STRING "The package's maintainer")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE gzip)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# No symbol leads to Clang's own headers, and dpkg-shlibdeps does not always see through LLVM's links.
set(CPACK_DEBIAN_PACKAGE_DEPENDS
  "libclang-common-${LLVM_VERSION_MAJOR}-dev, libclang-cpp${LLVM_VERSION_MAJOR}, libllvm${LLVM_VERSION_MAJOR}")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "clang-tidy-${LLVM_VERSION_MAJOR}, libomp-${LLVM_VERSION_MAJOR}-dev, git")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "bash-completion, default-jdk-headless")
include(CPack)
