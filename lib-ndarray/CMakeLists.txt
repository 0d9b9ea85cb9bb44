# Stands alone: another project may add this folder and link `ndarray`.
cmake_minimum_required(VERSION 3.22)
project(ndarray LANGUAGES CXX)

add_library(ndarray STATIC
  src/ArrayOptions.cpp
  src/DataBuffer.cpp
  src/DataBufferRef.cpp
  src/LaunchContext.cpp
  src/NDArray.cpp
  src/NDArrayFactory.cpp
  src/NDArrayViews.cpp
  src/ShapeInfo.cpp)
target_include_directories(ndarray PUBLIC include)
set_target_properties(ndarray PROPERTIES
  CXX_STANDARD 11 CXX_EXTENSIONS OFF POSITION_INDEPENDENT_CODE ON)

option(NDARRAY_TESTS "Build lib-ndarray's tests" ${PROJECT_IS_TOP_LEVEL})
if(NDARRAY_TESTS)
  enable_testing()
  add_subdirectory(test)
endif()
