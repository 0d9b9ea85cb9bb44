file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(ndmigrate-source STATIC ${sources})
target_link_libraries(ndmigrate-source PUBLIC use-clang)
