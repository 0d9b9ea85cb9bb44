cmake_minimum_required(VERSION 3.22)
project(pilot LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 11)
set(CMAKE_CXX_EXTENSIONS OFF)

set(NDARRAY_DIR ${PROJECT_SOURCE_DIR}/../../lib-ndarray CACHE PATH "The sources of lib-ndarray")
add_subdirectory(${NDARRAY_DIR} ndarray)
find_package(OpenMP REQUIRED)

# Set only now, so that the database lists the pilot's units and not the library's.
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

add_library(pilotops SHARED src/Context.cpp src/CustomOps.cpp src/NativeOps.cpp src/kernels.cpp)
target_include_directories(pilotops PUBLIC include)
target_link_libraries(pilotops PUBLIC ndarray PRIVATE OpenMP::OpenMP_CXX)

add_executable(pilot src/Activation.cpp src/main.cpp src/statistics.cpp)
target_link_libraries(pilot PRIVATE pilotops)

# The CUDA twin is not built, so that no toolkit is needed. This is the database that its build would write.
configure_file(src/cuda/compile_commands.json.in cuda/compile_commands.json @ONLY)
