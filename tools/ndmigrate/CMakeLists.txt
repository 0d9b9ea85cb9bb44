find_package(Boost REQUIRED CONFIG COMPONENTS program_options)
find_library(NDMIGRATE_TIDY_LIBRARY clangTidy REQUIRED NO_DEFAULT_PATH PATHS ${LLVM_LIBRARY_DIR})

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
add_library(ndmigrate-cli STATIC ${sources})
target_compile_definitions(ndmigrate-cli PRIVATE
  NDMIGRATE_VERSION="${PROJECT_VERSION}"
  NDMIGRATE_RESOURCE_DIR="${LLVM_LIBRARY_DIR}/clang/${LLVM_VERSION_MAJOR}")
target_link_libraries(ndmigrate-cli
  PUBLIC ndmigrate-rewriters
  PRIVATE Boost::program_options ${NDMIGRATE_TIDY_LIBRARY} use-clang)

# The checks register themselves, so their objects go into the program, not into an archive.
add_executable(ndmigrate main.cpp)
target_link_libraries(ndmigrate PRIVATE ndmigrate-checks ndmigrate-cli)
