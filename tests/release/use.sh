# shellcheck shell=bash disable=SC2154 # the variables come from .ci/common.sh
# What a user does with an installed mondrian. It all happens away from the checkout.

enter_users_folder() {
    mkdir "$scratch/user"
    cp "$root"/examples/{poster.c,play.c,trominoes.c,trominoes.py,worked-example.txt} \
        "$root/tests/release/consumer/CMakeLists.txt" "$scratch/user"
    cd "$scratch/user" || exit
}

# check_command COMMAND
check_command() {
    rm -f art.png print.pdf game.gif
    "$1" render worked-example.txt -o art.png
    pngcheck -q art.png
    # These load libraries on demand.
    "$1" render worked-example.txt --poster --paper A4 --bleed 3mm -o print.pdf \
        --cmyk /usr/share/color/icc/ghostscript/default_cmyk.icc
    quietly qpdf --check print.pdf
    iconv -t UTF-16 worked-example.txt | "$1" render -o game.gif
    quietly identify game.gif
}

# check_trominoes COMMAND...
check_trominoes() {
    rm -f trominoes.png
    [[ $("$@") == "85 trominoes" ]] || fail "$* covers the board otherwise"
    pngcheck -q trominoes.png
}

# Runs the programs poster-KIND, play-KIND and trominoes-KIND of a folder.
# check_examples FOLDER shared|static
check_examples() {
    local linked=static
    [[ $(readelf -d "$1/poster-$2") != *'[libmondrian.so.2]'* ]] || linked=shared
    [[ $linked == "$2" ]] || fail "$1/poster-$2 has the $linked library"
    rm -f poster.pdf
    "$1/poster-$2"
    [[ $(pdfinfo poster.pdf) == *'(A2)'* ]] || fail "$1/poster-$2 wrote no A2 poster"
    "$1/play-$2" >game.txt
    tail -n 10 game.txt | diff - <(grep -v '^#' worked-example.txt) ||
        fail "$1/play-$2 ends in another board"
    check_trominoes "$1/trominoes-$2"
}

# build_with_pkg_config shared|static FLAGS
build_with_pkg_config() {
    local example flags
    read -ra flags <<<"$2"
    for example in poster play trominoes; do
        cc -std=c11 "$example.c" -o "$example-$1" "${flags[@]}"
    done
}

check_pkg_config() {
    local flags
    # With only this folder to search, the shared library must do without its dependencies' files.
    flags=$(PKG_CONFIG_LIBDIR=$(pkg-config --variable=pcfiledir mondrian) \
        pkg-config --cflags --libs mondrian)
    build_with_pkg_config shared "$flags"
    LD_LIBRARY_PATH=$(pkg-config --variable=libdir mondrian) check_examples . shared

    build_with_pkg_config static "$(pkg-config --cflags --libs mondrian-static)"
    check_examples . static

    flags=$(pkg-config --static --cflags --libs mondrian)
    build_with_pkg_config static "${flags/-lmondrian/-l:libmondrian.a}"
    check_examples . static
}

# build_with_cmake FOLDER [CMAKE ARGS...]
build_with_cmake() {
    quietly cmake -S . -B "$1" -G Ninja "${@:2}"
    quietly cmake --build "$1"
}

# check_installed PREFIX
check_installed() {
    check_command "$1/bin/mondrian"
    PKG_CONFIG_PATH=$1/lib/pkgconfig:$1/lib/$(cc -print-multiarch)/pkgconfig check_pkg_config
    build_with_cmake found -DCMAKE_PREFIX_PATH="$1" -DCOMPONENTS=static
    check_examples found shared
    check_examples found static
}

# pip_install_into ENVIRONMENT WHAT, with no index to turn to
pip_install_into() {
    quietly /usr/bin/python3 -m venv --system-site-packages "$1"
    quietly "$1/bin/pip" install --no-index --no-build-isolation --no-cache-dir "$2"
}

# check_python ENVIRONMENT
check_python() {
    check_trominoes "$1/bin/python" trominoes.py
    quietly "$1/bin/python" -m mypy --strict --cache-dir "$scratch/mypy" trominoes.py
    check_command "$1/bin/mondrian"
    [[ $("$1/bin/python" -m mondrian --version) == "mondrian "* ]] || fail "python -m is no command"
}
