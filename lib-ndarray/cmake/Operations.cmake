# Runs the generator over ops/Operations.h, and builds what it writes.
find_package(BLAS REQUIRED)
find_path(NDARRAY_CBLAS_INCLUDE cblas.h REQUIRED PATH_SUFFIXES openblas)
find_path(NDARRAY_DLPACK_INCLUDE dlpack/dlpack.h REQUIRED)

set(generated ${PROJECT_BINARY_DIR}/generated)

add_library(ndarray-internals INTERFACE)
target_include_directories(ndarray-internals INTERFACE include src ops c ${generated}/include)
target_include_directories(ndarray-internals SYSTEM INTERFACE ${NDARRAY_CBLAS_INCLUDE} ${NDARRAY_DLPACK_INCLUDE})

file(GLOB generator_sources CONFIGURE_DEPENDS ops/generator/*.cpp)
add_executable(ndarray-generator ${generator_sources})
target_link_libraries(ndarray-generator PRIVATE ndarray ndarray-internals)

set(generated_files include/ndarray/operations.h include/ndarray/operations.hpp operations.cpp entry_points.cpp
  java/ndarray/Ops.java python/ndarray/ops.py operations.md operations.json)
list(TRANSFORM generated_files PREPEND ${generated}/)
add_custom_command(OUTPUT ${generated_files} COMMAND ndarray-generator ${generated} DEPENDS ndarray-generator)

file(GLOB ops_sources CONFIGURE_DEPENDS ops/kernels/*.cpp)
list(APPEND ops_sources ${generated}/operations.cpp)
add_library(ndarray-ops STATIC ${ops_sources})
add_library(ndarray::ops ALIAS ndarray-ops)
target_include_directories(ndarray-ops PUBLIC $<BUILD_INTERFACE:${generated}/include>)
target_link_libraries(ndarray-ops PUBLIC ndarray PRIVATE BLAS::BLAS $<BUILD_INTERFACE:ndarray-internals>)
# No caller reads errno, and without it a loop of square roots can be vectorised.
target_compile_options(ndarray-ops PRIVATE -fno-math-errno)
set_target_properties(ndarray-ops PROPERTIES EXPORT_NAME ops CXX_VISIBILITY_PRESET hidden)

file(GLOB c_sources CONFIGURE_DEPENDS c/*.cpp)
list(APPEND c_sources ${generated}/entry_points.cpp)
add_library(ndarray-c SHARED ${c_sources})
add_library(ndarray::c ALIAS ndarray-c)
target_include_directories(ndarray-c PUBLIC
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<BUILD_INTERFACE:${generated}/include>)
target_link_libraries(ndarray-c PRIVATE ndarray-ops ndarray-internals)
target_link_options(ndarray-c PRIVATE LINKER:--exclude-libs,ALL)
set_target_properties(ndarray-c PROPERTIES
  EXPORT_NAME c CXX_VISIBILITY_PRESET hidden LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
list(APPEND installed_targets ndarray-ops ndarray-c)

# Python loads ndarray-c first, so this needs no path to it.
add_library(ndarray-capsules MODULE python/Capsules.cpp)
target_link_libraries(ndarray-capsules PRIVATE ndarray-c)
set_target_properties(ndarray-capsules PROPERTIES CXX_VISIBILITY_PRESET hidden SKIP_BUILD_RPATH ON)

file(GLOB python_sources CONFIGURE_DEPENDS python/ndarray/*.py)
add_custom_target(ndarray-python ALL
  COMMAND ${CMAKE_COMMAND} -E copy_if_different ${python_sources} $<TARGET_FILE:ndarray-c> $<TARGET_FILE:ndarray-capsules>
    ${generated}/python/ndarray)
