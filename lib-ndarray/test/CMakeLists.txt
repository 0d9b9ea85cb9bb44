find_package(GTest REQUIRED)

add_executable(ndarray-tests
  AllocationTest.cpp
  DataBufferTest.cpp
  NDArrayTest.cpp
  ShapeTest.cpp
  ViewTest.cpp)
target_link_libraries(ndarray-tests PRIVATE ndarray GTest::gtest_main)
# The oldest standard that GoogleTest still accepts.
set_target_properties(ndarray-tests PROPERTIES CXX_STANDARD 14)
add_test(NAME ndarray COMMAND ndarray-tests)
