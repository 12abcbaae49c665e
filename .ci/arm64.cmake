# Builds for arm64 Linux with Debian's cross compiler. Before it uses this file, .ci/release unpacks the
# arm64 libraries and qemu into the folder that KAVADE_SYSROOT names.

set(CMAKE_SYSTEM_NAME Linux)
set(CMAKE_SYSTEM_PROCESSOR aarch64)
set(CMAKE_CXX_COMPILER aarch64-linux-gnu-g++)
# These give the arithmetic of x86-64, where a char is signed and a product is rounded before a sum.
set(CMAKE_CXX_FLAGS_INIT "-fsigned-char -ffp-contract=off")

set(CMAKE_TRY_COMPILE_PLATFORM_VARIABLES KAVADE_SYSROOT)
set(CMAKE_FIND_ROOT_PATH ${KAVADE_SYSROOT})
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
set(ENV{PKG_CONFIG_SYSROOT_DIR} ${KAVADE_SYSROOT})
set(ENV{PKG_CONFIG_LIBDIR} ${KAVADE_SYSROOT}/usr/lib/aarch64-linux-gnu/pkgconfig)
set(CMAKE_DISABLE_FIND_PACKAGE_Python ON)

# The build runs the program, which writes its own shell completions.
set(CMAKE_CROSSCOMPILING_EMULATOR ${KAVADE_SYSROOT}/usr/bin/qemu-aarch64-static -L /usr/aarch64-linux-gnu)
