#!/usr/bin/env bash
# Usage: build-libraries.sh WORK_FOLDER (inside the root).
# Installs every Windows library other than Qt in /opt/libraries.
set -euo pipefail

work=$1
prefix=/opt/libraries

build() {
    local name=$1 source=$2
    shift 2
    cmake -S "$source" -B "$work/$name" -G Ninja --toolchain "$(dirname "$0")/mingw.cmake" \
        -DCMAKE_INSTALL_PREFIX=$prefix -DCMAKE_BUILD_TYPE=Release -DBUILD_SHARED_LIBS=OFF "$@"
    cmake --build "$work/$name" --parallel "$(nproc)"
    cmake --install "$work/$name"
}

# Debian's zlib source lacks the files that its CMake build wants for Windows.
mkdir -p "$work/zlib" $prefix/lib $prefix/include $prefix/share/cmake
(
    cd "$work/zlib"
    x86_64-w64-mingw32ucrt-gcc -O2 -c /usr/src/zlib-*/*.c
    x86_64-w64-mingw32ucrt-ar rcs $prefix/lib/libz.a ./*.o
    cp /usr/src/zlib-*/{zlib,zconf}.h $prefix/include
)

build xz /usr/src/xz-utils-*/ -DBUILD_TESTING=OFF -DXZ_NLS=OFF -DXZ_DOC=OFF -DXZ_TOOL_XZ=OFF \
    -DXZ_TOOL_XZDEC=OFF -DXZ_TOOL_LZMADEC=OFF -DXZ_TOOL_LZMAINFO=OFF

archive_off=(TEST TAR CPIO CAT UNZIP WERROR OPENSSL LIBXML2 EXPAT ICONV BZip2 LZ4 ZSTD LIBB2
    PCREPOSIX PCRE2POSIX ACL XATTR CNG)
archive_options=()
for option in "${archive_off[@]}"; do archive_options+=("-DENABLE_$option=OFF"); done
build libarchive /usr/src/libarchive-*/ -DCMAKE_C_FLAGS=-DLZMA_API_STATIC "${archive_options[@]}"

# Its makefile builds in the source folder, which is read-only here.
cp -r /usr/src/libisal-*/. "$work/isal"
make -C "$work/isal" -f Makefile.unx -j "$(nproc)" lib arch=mingw units="crc igzip" DEBUG= \
    CC=x86_64-w64-mingw32ucrt-gcc AR=x86_64-w64-mingw32ucrt-ar AS=nasm
cp "$work/isal/bin/isa-l.a" $prefix/lib/libisal.a
mkdir -p $prefix/include/isa-l
cp "$work"/isal/include/{crc,igzip_lib}.h $prefix/include/isa-l

build yaml-cpp /usr/src/yaml-cpp-*/ -DCMAKE_CXX_FLAGS_RELEASE="-Os -DNDEBUG" -DCMAKE_UNITY_BUILD=ON \
    -DYAML_CPP_BUILD_TESTS=OFF -DYAML_CPP_BUILD_TOOLS=OFF -DYAML_CPP_BUILD_CONTRIB=OFF

build googletest /usr/src/googletest -DCMAKE_CXX_FLAGS_RELEASE=-O0

# Header-only libraries. They are copied because /usr/include also holds Linux's own headers.
cp -r /usr/include/{nlohmann,CLI,tl,toml++} $prefix/include
cp -r /usr/share/cmake/{nlohmann_json,CLI11,tl-expected} $prefix/share/cmake
