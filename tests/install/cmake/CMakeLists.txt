# Builds the program SOURCE against an installed libbicomm, as another project would.
cmake_minimum_required(VERSION 4.4)
project(consumer C)
find_package(bicomm 1.0 REQUIRED)

add_executable(consumer ${SOURCE})
target_link_libraries(consumer bicomm::bicomm)

if(TARGET bicomm::static)
  add_executable(consumer_static ${SOURCE})
  target_link_libraries(consumer_static bicomm::static)
endif()
