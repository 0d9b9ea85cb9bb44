file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(ndmigrate-rewriters STATIC ${sources})
target_link_libraries(ndmigrate-rewriters PUBLIC ndmigrate-analysis)
