cmake_minimum_required(VERSION 3.22)
project(ndmigrate VERSION 0.1.0 LANGUAGES C CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

option(NDMIGRATE_WERROR "Treat compiler warnings as errors" ON)
add_compile_options(-Wall -Wextra -Wno-missing-field-initializers)
if(NDMIGRATE_WERROR)
  add_compile_options(-Werror)
endif()

include(cmake/UseClang.cmake)

add_subdirectory(checkers/profile)
