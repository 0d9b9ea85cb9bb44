find_package(benchmark REQUIRED)
set(CMAKE_CXX_STANDARD 17)

# Built and linked as the handle's side is. It has an error state of its own.
add_library(ndarray-unpacked SHARED Unpacked.cpp ${ndarray_SOURCE_DIR}/c/Boundary.cpp)
target_link_libraries(ndarray-unpacked PRIVATE ndarray-ops ndarray-internals)
target_link_options(ndarray-unpacked PRIVATE LINKER:--exclude-libs,ALL)
set_target_properties(ndarray-unpacked PROPERTIES
  CXX_VISIBILITY_PRESET hidden LIBRARY_OUTPUT_DIRECTORY ${ndarray_BINARY_DIR})

add_executable(ndarray-bench-calls Calls.cpp)
target_link_libraries(ndarray-bench-calls PRIVATE ndarray-c ndarray-unpacked benchmark::benchmark)
set_target_properties(ndarray-bench-calls PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${ndarray_BINARY_DIR})
