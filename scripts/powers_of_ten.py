#!/usr/bin/env python3
"""Prints src/numbers/powers_of_ten.c, having checked what powers_of_ten.h claims of it."""

from fractions import Fraction

LEAST, MOST = -343, 343
WORD = 1 << 64


def floor_log(number: Fraction, base: int, guess: int) -> int:
    while Fraction(base) ** guess > number:
        guess -= 1
    while Fraction(base) ** (guess + 1) <= number:
        guess += 1
    return guess


def check_logarithms() -> None:
    for power in range(LEAST, MOST + 1):
        guess = power * 1741647 >> 19
        assert floor_log(Fraction(10) ** power, 2, guess) == guess
    for power in range(-1100, 1100):
        guess = power * 1262611 >> 22
        assert floor_log(Fraction(2) ** power, 10, guess) == guess
        guess = power * 1262611 - 524031 >> 22
        assert floor_log(Fraction(2) ** power * Fraction(3, 4), 10, guess) == guess


def entry(power: int) -> str:
    exact = Fraction(10) ** power
    high, low = divmod(int(exact * Fraction(2) ** (127 - floor_log(exact, 2, 3 * power))), WORD)
    assert WORD // 2 <= high < WORD and low + 1 < WORD
    return f"{{0x{high:016x}, 0x{low:016x}}},"


def main() -> None:
    check_logarithms()
    print("/* Printed by scripts/powers_of_ten.py: edit that, not this. */")
    print('#include "powers_of_ten.h"\n\n/* clang-format off */')
    print("const GoWide_ go_powers_of_ten_[POWER_OF_TEN_MOST - POWER_OF_TEN_LEAST + 1] = {")
    for first in range(LEAST, MOST + 1, 2):
        entries = " ".join(entry(power) for power in (first, first + 1) if power <= MOST)
        print(f"    {entries} /* {first} */")
    print("};\n/* clang-format on */")


if __name__ == "__main__":
    main()
