find_package(Python3 3.9 REQUIRED COMPONENTS Interpreter)

function(add_editor_test name script)
  add_test(NAME editor-${name} COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/${script} --verbose)
  set_tests_properties(editor-${name} PROPERTIES
    TIMEOUT 600 ENVIRONMENT NDMIGRATE_BUILD=${PROJECT_BINARY_DIR})
endfunction()

add_editor_test(clangd test_clangd.py)
add_editor_test(clang-tidy test_clang_tidy.py)
