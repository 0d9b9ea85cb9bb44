file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(ndmigrate-checks OBJECT ${sources})
target_link_libraries(ndmigrate-checks PUBLIC ndmigrate-rewriters)
target_precompile_headers(ndmigrate-checks PRIVATE <clang-tidy/ClangTidyCheck.h>)

# clang-tidy's own classes are found in the program that loads the plugin.
add_library(ndmigrate-tidy MODULE)
target_link_libraries(ndmigrate-tidy PRIVATE ndmigrate-checks)
set_target_properties(ndmigrate-tidy PROPERTIES PREFIX "")
