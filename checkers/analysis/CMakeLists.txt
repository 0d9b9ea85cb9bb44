file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(ndmigrate-analysis STATIC ${sources})
target_link_libraries(ndmigrate-analysis PUBLIC ndmigrate-profile use-clang)
target_precompile_headers(ndmigrate-analysis PRIVATE
  <clang/AST/ASTContext.h> <clang/AST/ExprCXX.h> <clang/AST/StmtCXX.h> <clang/Lex/Lexer.h>)
