# A user's project, which finds the installed package.
cmake_minimum_required(VERSION 3.22)
project(consumer LANGUAGES C CXX)

set(CMAKE_CXX_STANDARD 11)
set(CMAKE_CXX_EXTENSIONS OFF)
add_compile_options(-Wall -Wextra -pedantic-errors -Werror)
find_package(ndarray 0.1 REQUIRED)

add_executable(from-cpp main.cpp)
target_link_libraries(from-cpp PRIVATE ndarray::ops)
add_executable(from-c ../CApiTest.c)
target_link_libraries(from-c PRIVATE ndarray::c)
