find_package(Java 17 REQUIRED COMPONENTS Development)
include(UseJava)
find_jar(NDMIGRATE_GSON gson)
if(NOT NDMIGRATE_GSON)
  message(FATAL_ERROR "Gson 2.10 or later is needed: install it, or set NDMIGRATE_GSON to its jar")
endif()
configure_file(${NDMIGRATE_GSON} ${CMAKE_LIBRARY_OUTPUT_DIRECTORY}/ndmigrate-gson.jar COPYONLY)

set(CMAKE_JAVA_COMPILE_FLAGS -encoding UTF-8 -Xlint:all,-path -XDstringConcat=inline
  --add-exports=jdk.compiler/com.sun.tools.javac.api=ALL-UNNAMED)
if(NDMIGRATE_WERROR)
  list(APPEND CMAKE_JAVA_COMPILE_FLAGS -Werror)
endif()

file(GLOB sources CONFIGURE_DEPENDS src/ndmigrate/*.java offsets/ndmigrate/*.java upgrade/ndmigrate/*.java)
add_jar(ndmigrate-java SOURCES ${sources} INCLUDE_JARS ${NDMIGRATE_GSON} MANIFEST manifest.txt
  OUTPUT_DIR ${CMAKE_LIBRARY_OUTPUT_DIRECTORY})
