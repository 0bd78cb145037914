# Fails to configure unless the installed libbicomm satisfies REQUEST and POINTER_SIZE.
cmake_minimum_required(VERSION 4.4)
project(version_request NONE)
set(CMAKE_SIZEOF_VOID_P ${POINTER_SIZE})
find_package(bicomm ${REQUEST} REQUIRED CONFIG NO_DEFAULT_PATH PATHS ${PACKAGE_DIRECTORY})
