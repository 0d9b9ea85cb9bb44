find_package(GTest REQUIRED)

add_executable(ndmigrate-unit-tests
  CacheTest.cpp
  ClangFlagsTest.cpp
  EncodingTest.cpp
  FactsTest.cpp
  ProjectTest.cpp
  TransactionTest.cpp
  UnifiedDiffTest.cpp
  UnitParserTest.cpp)
target_link_libraries(ndmigrate-unit-tests PRIVATE ndmigrate-cli use-clang GTest::gtest_main)
add_test(NAME unit COMMAND ndmigrate-unit-tests)
