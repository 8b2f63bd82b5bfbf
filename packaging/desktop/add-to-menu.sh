#!/bin/sh
# Adds this copy of Misjump to your applications menu. With --remove, takes it off again.
set -eu
here=$(CDPATH='' cd -- "$(dirname -- "$0")" && pwd)
menu=${XDG_DATA_HOME:-$HOME/.local/share}/applications

case ${1-} in
--remove)
    rm -f "$menu/misjump.desktop"
    echo "Misjump is off the applications menu."
    ;;
"")
    # The desktop entry format escapes a command once for its quotes and again as a string.
    command=$(printf %s "$here/misjump" | sed 's/["`$\\]/\\&/g; s/\\/\\\\/g; s/%/%%/g')
    mkdir -p "$menu"
    {
        grep -v -e ^Exec= -e ^Icon= "$here/misjump.desktop"
        printf 'Exec="%s" %%f\nIcon=%s\n' "$command" "$here/misjump.png"
    } >"$menu/misjump.desktop"
    echo "Misjump is in the applications menu. Run this again if you move its folder."
    ;;
*)
    echo "usage: $0 [--remove]" >&2
    exit 2
    ;;
esac
