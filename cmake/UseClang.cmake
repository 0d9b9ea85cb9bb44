# Finds LLVM and defines the interface targets through which the tools use it.
#
# Debian's ClangConfig.cmake insists on programs that we do not need, so Clang's libraries are
# looked up beside LLVM's instead.
set(NDMIGRATE_LLVM_VERSION 19 CACHE STRING "Major version of the LLVM to build against")
find_package(LLVM REQUIRED CONFIG HINTS /usr/lib/llvm-${NDMIGRATE_LLVM_VERSION}/lib/cmake/llvm)
find_library(NDMIGRATE_CLANG_LIBRARY REQUIRED NO_DEFAULT_PATH PATHS ${LLVM_LIBRARY_DIR}
  NAMES clang-cpp libclang-cpp.so.${LLVM_VERSION_MAJOR}.${LLVM_VERSION_MINOR})

add_library(use-llvm INTERFACE)
target_include_directories(use-llvm SYSTEM INTERFACE ${LLVM_INCLUDE_DIRS})
target_include_directories(use-llvm INTERFACE ${PROJECT_SOURCE_DIR} ${PROJECT_BINARY_DIR})
target_link_libraries(use-llvm INTERFACE LLVM)

add_library(use-clang INTERFACE)
target_link_libraries(use-clang INTERFACE ${NDMIGRATE_CLANG_LIBRARY} use-llvm)

# ndmigrate_embed(FILE OUTPUT): writes FILE as a C++ string literal, for #include.
function(ndmigrate_embed file output)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
  file(READ ${file} text)
  file(CONFIGURE OUTPUT ${output} CONTENT "R\"embedded(@text@)embedded\"\n" @ONLY)
endfunction()
