# clangd and clang-tidy, linked from LLVM's static libraries with the checks added.

# Sets RESULT to the paths of the named static libraries of LLVM.
function(find_llvm_archives result)
  set(paths)
  foreach(name IN LISTS ARGN)
    find_library(NDMIGRATE_${name}_LIBRARY ${name} REQUIRED NO_DEFAULT_PATH PATHS ${LLVM_LIBRARY_DIR})
    list(APPEND paths ${NDMIGRATE_${name}_LIBRARY})
  endforeach()
  set(${result} ${paths} PARENT_SCOPE)
endfunction()

file(GLOB stock_checks ${LLVM_LIBRARY_DIR}/libclangTidy*Module.a)
find_llvm_archives(tidy_core clangTidy clangTidyUtils clangIncludeCleaner)
# Only some releases have these.
file(GLOB query ${LLVM_LIBRARY_DIR}/libclangQuery.a)
file(GLOB pseudo_parser ${LLVM_LIBRARY_DIR}/libclangPseudo.a ${LLVM_LIBRARY_DIR}/libclangPseudoGrammar.a)

# The archives refer to one another in circles, hence the group.
function(add_editor_tool name source)
  add_executable(${name} ${source})
  target_compile_definitions(${name} PRIVATE
    NDMIGRATE_RESOURCE_DIR="${LLVM_LIBRARY_DIR}/clang/${LLVM_VERSION_MAJOR}")
  target_link_libraries(${name} PRIVATE
    ndmigrate-checks -Wl,--start-group ${ARGN} ${stock_checks} ${query} ${tidy_core} -Wl,--end-group use-clang)
endfunction()

find_llvm_archives(tidy_main clangTidyMain)
add_editor_tool(ndmigrate-clang-tidy ClangTidyMain.cpp ${tidy_main})
# Plugins given to -load find clang-tidy's classes in the program.
set_target_properties(ndmigrate-clang-tidy PROPERTIES ENABLE_EXPORTS ON)

find_llvm_archives(clangd clangdMain clangDaemon clangdSupport
  clangdRemoteIndex clangdRemoteMarshalling clangdRemoteIndexProto clangdRemoteIndexServiceProto
  clangdMonitoringServiceProto)
find_llvm_archives(refactorings clangDaemonTweaks)
# Refactorings register themselves and nothing names them, so the linker would drop them.
add_editor_tool(ndmigrate-clangd ClangdMain.cpp
  ${clangd} ${pseudo_parser} -Wl,--whole-archive ${refactorings} -Wl,--no-whole-archive)

# clang::tooling::expandResponseFiles; NvccDatabase.cpp says why.
string(CONCAT wrapped _ZN5clang7tooling19expandResponseFilesESt10unique_ptrINS0_19CompilationDatabaseE
  St14default_deleteIS2_EEN4llvm18IntrusiveRefCntPtrINS6_3vfs10FileSystemEEE)
target_sources(ndmigrate-clangd PRIVATE NvccDatabase.cpp)
target_compile_definitions(ndmigrate-clangd PRIVATE NDMIGRATE_WRAPPED="${wrapped}")
target_link_options(ndmigrate-clangd PRIVATE LINKER:--wrap=${wrapped})
target_link_libraries(ndmigrate-clangd PRIVATE ndmigrate-cli)

# Debian builds clangd with its remote index, which speaks gRPC.
foreach(name grpc++ grpc gpr protobuf absl_synchronization)
  string(MAKE_C_IDENTIFIER NDMIGRATE_${name}_LIBRARY path)
  find_library(${path} ${name} REQUIRED)
  target_link_libraries(ndmigrate-clangd PRIVATE ${${path}})
endforeach()
