ndmigrate_embed(${CMAKE_CURRENT_SOURCE_DIR}/nd4j.yaml nd4j.yaml.inc)
add_library(ndmigrate-profile STATIC NameHints.cpp PathSet.cpp Profile.cpp TextFile.cpp)
target_link_libraries(ndmigrate-profile PUBLIC use-llvm)
