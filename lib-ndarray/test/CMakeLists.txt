find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
find_package(Python3 REQUIRED COMPONENTS Interpreter)
find_program(NDARRAY_MAVEN mvn REQUIRED)

# These count allocations or take gigabytes of addresses, which the sanitizers would disturb.
add_executable(ndarray-tests AllocationTest.cpp LargeTest.cpp)
target_link_libraries(ndarray-tests PRIVATE ndarray GTest::gtest_main)
add_test(NAME ndarray COMMAND ndarray-tests)

set(sanitizers -fsanitize=address,undefined -fno-sanitize-recover=all)
add_library(ndarray-sanitized STATIC ${core_sources} ${ops_sources} ${c_sources})
add_dependencies(ndarray-sanitized ndarray-ops)
target_compile_options(ndarray-sanitized PUBLIC ${sanitizers} -O0 -UNDEBUG)
target_link_options(ndarray-sanitized PUBLIC ${sanitizers})
target_link_libraries(ndarray-sanitized PUBLIC ndarray-internals BLAS::BLAS)
set_target_properties(ndarray-sanitized PROPERTIES EXPORT_COMPILE_COMMANDS OFF)

add_executable(ndarray-sanitized-tests
  DataBufferTest.cpp
  DenseTest.cpp
  Model.cpp
  NDArrayTest.cpp
  PropertyTest.cpp
  ShapeTest.cpp
  ViewTest.cpp)
target_link_libraries(ndarray-sanitized-tests PRIVATE ndarray-sanitized GTest::gtest_main rapidcheck)
add_test(NAME ndarray-sanitized COMMAND ndarray-sanitized-tests)
set_tests_properties(ndarray-sanitized PROPERTIES ENVIRONMENT "RC_PARAMS=seed=1 max_success=1000")

add_executable(ndarray-c-tests CApiTest.c)
target_compile_options(ndarray-c-tests PRIVATE -pedantic)
target_link_libraries(ndarray-c-tests PRIVATE ndarray-sanitized)
set_target_properties(ndarray-c-tests PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF)
add_test(NAME ndarray-c COMMAND ndarray-c-tests)

set(here ${CMAKE_CURRENT_SOURCE_DIR})
add_test(NAME ndarray-definitions COMMAND Python3::Interpreter ${here}/test_definitions.py ${CMAKE_CXX_COMPILER})
add_test(NAME ndarray-numpy COMMAND ${here}/with_numpy.sh ${PROJECT_BINARY_DIR} ${here}/test_against_numpy.py)
add_test(NAME ndarray-dlpack COMMAND ${here}/with_numpy.sh ${PROJECT_BINARY_DIR} ${here}/test_dlpack.py)
add_test(NAME ndarray-python COMMAND ${here}/with_numpy.sh ${PROJECT_BINARY_DIR} ${here}/test_python.py)
set_tests_properties(ndarray-numpy ndarray-dlpack ndarray-python PROPERTIES RESOURCE_LOCK ndarray-venv)
add_test(NAME ndarray-installed COMMAND ${here}/installed.sh ${PROJECT_BINARY_DIR})
add_test(NAME ndarray-java
  COMMAND ${NDARRAY_MAVEN} --batch-mode --quiet --file ${PROJECT_SOURCE_DIR}/java -Dndarray.build=${PROJECT_BINARY_DIR} package)
