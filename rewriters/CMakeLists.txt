file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(ndmigrate-rewriters STATIC ${sources})
target_link_libraries(ndmigrate-rewriters PUBLIC ndmigrate-analysis)
target_precompile_headers(ndmigrate-rewriters PRIVATE
  <llvm/ADT/STLExtras.h> <llvm/ADT/StringExtras.h> <llvm/Support/Error.h> <map> <set>)
