if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/unit/CMakeLists.txt)
  add_subdirectory(unit)
endif()

find_package(Python3 3.9 REQUIRED COMPONENTS Interpreter)
# Debian ships lit as a script inside llvm-N-tools.
find_file(NDMIGRATE_LIT REQUIRED NAMES lit.py llvm-lit lit
  HINTS ${LLVM_TOOLS_BINARY_DIR}/../build/utils/lit ${LLVM_TOOLS_BINARY_DIR} PATH_SUFFIXES bin)

file(READ lit.site.cfg.py.in site_config)
string(CONFIGURE "${site_config}" site_config @ONLY)
file(GENERATE OUTPUT lit.site.cfg.py CONTENT "${site_config}")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS lit.site.cfg.py.in)

add_test(NAME lit
  COMMAND Python3::Interpreter ${NDMIGRATE_LIT} --succinct --verbose ${CMAKE_CURRENT_BINARY_DIR})
add_test(NAME demo
  COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/demo.sh
    ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/ndmigrate ${CMAKE_CURRENT_BINARY_DIR}/demo)
add_test(NAME differential
  COMMAND Python3::Interpreter ${CMAKE_CURRENT_SOURCE_DIR}/differential/run.py
    $<TARGET_FILE:ndmigrate> ${CMAKE_CURRENT_BINARY_DIR}/differential --count 30 --least-share 0.95)
add_test(NAME differential-tricky
  COMMAND Python3::Interpreter ${CMAKE_CURRENT_SOURCE_DIR}/differential/run.py
    $<TARGET_FILE:ndmigrate> ${CMAKE_CURRENT_BINARY_DIR}/differential-tricky --count 40 --family tricky --quick)
