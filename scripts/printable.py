#!/usr/bin/env python3
"""Prints src/fmt/printable.c from utf8proc's categories, which the core cannot link."""

import ctypes
import sys
import textwrap

UNICODE = "15.0.0"  # that of Go 1.21 to 1.26


def main() -> None:
    utf8proc = ctypes.CDLL("libutf8proc.so")
    utf8proc.utf8proc_unicode_version.restype = ctypes.c_char_p
    utf8proc.utf8proc_category_string.restype = ctypes.c_char_p
    if utf8proc.utf8proc_unicode_version().decode() != UNICODE:
        sys.exit(f"printable.py needs a utf8proc with Unicode {UNICODE}")

    edges: list[str] = []
    for rune in range(0x110000):
        printable = rune == 0x20 or utf8proc.utf8proc_category_string(rune)[0] in b"LMNPS"
        if printable != len(edges) % 2:
            edges.append(f"0x{rune:05x},")

    print(f"/* Printed by scripts/printable.py, for Unicode {UNICODE}: edit that, not this. */")
    print('#include "printer.h"\n\n/* clang-format off */')
    print("const uint32_t go_printable_edges_[] = {")
    print(textwrap.indent(textwrap.fill(" ".join(edges), 96), "    "))
    print("};\n/* clang-format on */\n")
    print(f"const int go_printable_edge_count_ = {len(edges)};")


if __name__ == "__main__":
    main()
