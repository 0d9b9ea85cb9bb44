find_package(Boost REQUIRED CONFIG COMPONENTS program_options)
find_library(NDMIGRATE_TIDY_LIBRARY clangTidy REQUIRED NO_DEFAULT_PATH PATHS ${LLVM_LIBRARY_DIR})

file(GLOB pages CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/checks/nd4j-*.md)
set(page_table "")
foreach(page IN LISTS pages)
  cmake_path(GET page STEM check)
  ndmigrate_embed(${page} ${check}.md.inc)
  string(APPEND page_table "{\"${check}\",\n#include \"${check}.md.inc\"\n},\n")
endforeach()
file(CONFIGURE OUTPUT check-pages.inc CONTENT "@page_table@" @ONLY)

ndmigrate_embed(${CMAKE_CURRENT_SOURCE_DIR}/report/PlanPage.css report/PlanPage.css.inc)
foreach(starter starter.yaml starter-hook.sh starter-pre-commit.yaml starter-workflow.yaml)
  ndmigrate_embed(${CMAKE_CURRENT_SOURCE_DIR}/setup/${starter} setup/${starter}.inc)
endforeach()
foreach(header cuda_runtime.h nvcc_host_math.h)
  configure_file(project/cuda/${header} ${CMAKE_LIBRARY_OUTPUT_DIRECTORY}/ndmigrate-cuda/${header} COPYONLY)
endforeach()

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
add_library(ndmigrate-cli STATIC ${sources})
target_compile_definitions(ndmigrate-cli PRIVATE
  NDMIGRATE_VERSION="${PROJECT_VERSION}"
  NDMIGRATE_RESOURCE_DIR="${LLVM_LIBRARY_DIR}/clang/${LLVM_VERSION_MAJOR}")
target_link_libraries(ndmigrate-cli
  PUBLIC ndmigrate-rewriters
  PRIVATE Boost::program_options ${NDMIGRATE_TIDY_LIBRARY} use-clang)
target_precompile_headers(ndmigrate-cli PRIVATE
  <clang/AST/ASTContext.h> <clang/Frontend/CompilerInstance.h> <clang/Lex/Preprocessor.h>
  <llvm/Support/FormatVariadic.h> <llvm/Support/JSON.h>)

# The checks register themselves, so their objects go into the program, not into an archive.
add_executable(ndmigrate main.cpp)
target_link_libraries(ndmigrate PRIVATE ndmigrate-checks ndmigrate-cli)
