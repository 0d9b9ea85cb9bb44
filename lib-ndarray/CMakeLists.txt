# Stands alone, and needs no LLVM. Another project may add this folder, or find the installed package, and link:
#   ndarray::ndarray   storage, views and dense operations; needs nothing else
#   ndarray::ops       the defined operations, for C++; needs CBLAS
#   ndarray::c         the shared library behind the C API, Java and Python; needs CBLAS and DLPack's header
cmake_minimum_required(VERSION 3.22)
project(ndarray VERSION 0.1.0 LANGUAGES C CXX)

option(NDARRAY_TESTS "Build lib-ndarray's tests" ${PROJECT_IS_TOP_LEVEL})
option(NDARRAY_OPS "Build the operations and the C API too" ${PROJECT_IS_TOP_LEVEL})
if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

# The public headers are C++11.
set(CMAKE_CXX_STANDARD 17)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
include(GNUInstallDirs)

file(GLOB core_sources CONFIGURE_DEPENDS src/*.cpp)
add_library(ndarray STATIC ${core_sources})
add_library(ndarray::ndarray ALIAS ndarray)
target_include_directories(ndarray PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
set(installed_targets ndarray)

if(NDARRAY_OPS OR NDARRAY_TESTS)
  include(cmake/Operations.cmake)
endif()
include(cmake/Install.cmake)

if(NDARRAY_TESTS)
  enable_testing()
  add_subdirectory(test)
endif()
