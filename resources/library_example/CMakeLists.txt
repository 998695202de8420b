cmake_minimum_required(VERSION 3.20)
project(library_example LANGUAGES CXX)

find_package(cldeck 0.1 REQUIRED)
add_executable(example main.cpp)
target_link_libraries(example PRIVATE cldeck::core)
