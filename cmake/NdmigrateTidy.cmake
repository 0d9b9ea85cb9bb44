# ndmigrate_tidy(TARGET [CHECKS GLOB...] [WARNINGS_AS_ERRORS])
#
# Runs the nd4j checks on each C++ file of TARGET as it compiles, with the Makefile and Ninja
# generators. Set NDMIGRATE_PLUGIN to ndmigrate-tidy.so unless this file is installed or in a built checkout, and
# NDMIGRATE_CLANG_TIDY to a clang-tidy of the LLVM release that the plugin was built against.
function(ndmigrate_tidy target)
  cmake_parse_arguments(PARSE_ARGV 1 arg WARNINGS_AS_ERRORS "" CHECKS)
  if(DEFINED arg_UNPARSED_ARGUMENTS)
    message(FATAL_ERROR "ndmigrate_tidy: unknown arguments: ${arg_UNPARSED_ARGUMENTS}")
  endif()
  find_file(NDMIGRATE_PLUGIN ndmigrate-tidy.so REQUIRED NO_CMAKE_FIND_ROOT_PATH
    HINTS "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/../build/lib" "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/../.." PATH_SUFFIXES lib)

  set(candidates clang-tidy-19 clang-tidy-22 clang-tidy)
  if(NDMIGRATE_CLANG_TIDY)
    set(candidates "${NDMIGRATE_CLANG_TIDY}")
  endif()
  # clang-tidy goes on without a plugin that it cannot load.
  set(complaints "")
  foreach(candidate IN LISTS candidates)
    execute_process(COMMAND "${candidate}" "--load=${NDMIGRATE_PLUGIN}" --checks=-*,nd4j-* --list-checks
      RESULT_VARIABLE status OUTPUT_VARIABLE listed ERROR_VARIABLE complaint)
    if(status EQUAL 0 AND listed MATCHES "nd4j-")
      find_program(NDMIGRATE_CLANG_TIDY "${candidate}" REQUIRED)
      unset(complaints)
      break()
    endif()
    string(APPEND complaints "${candidate} cannot load ${NDMIGRATE_PLUGIN}: ${status}\n${complaint}")
  endforeach()
  if(DEFINED complaints)
    message(FATAL_ERROR "ndmigrate_tidy: ${complaints}")
  endif()
  set(tidy "${NDMIGRATE_CLANG_TIDY}" "--load=${NDMIGRATE_PLUGIN}")

  list(JOIN arg_CHECKS "," checks)
  if(checks STREQUAL "" OR checks MATCHES "^-")
    string(PREPEND checks "nd4j-*,")
  endif()
  string(REGEX REPLACE "[][+.*?(){}^$|\\]" "\\\\\\0" own_headers "${PROJECT_SOURCE_DIR}/")
  list(APPEND tidy --quiet "--checks=-*,${checks}" "--header-filter=^${own_headers}"
    --extra-arg=-Wno-unknown-warning-option)
  if(arg_WARNINGS_AS_ERRORS)
    list(APPEND tidy --warnings-as-errors=nd4j-*)
  endif()
  set_property(TARGET ${target} PROPERTY CXX_CLANG_TIDY ${tidy})
endfunction()
