package main

import "unicode"

// Go and utf8proc may have different versions of Unicode, and either may be the newer. Every
// version from 13 on gives the same meaning to the assigned runes of these ranges.
var settledRanges = [][2]rune{
	{0, 0x19a}, {0x19c, 0x24f}, {0x2b0, 0x377}, {0x391, 0x3a1}, {0x3a3, 0x52f}, {0x531, 0x556},
	{0x620, 0x6ff}, {0x900, 0x97f}, {0x10d0, 0x10ff}, {0x13a0, 0x13f5}, {0x1c80, 0x1c88},
	{0x1e00, 0x1fff}, {0x2000, 0x2064}, {0x2100, 0x218b}, {0x2190, 0x2426}, {0x2460, 0x24ff},
	{0x3000, 0x303f}, {0x4e00, 0x4eff}, {0xa640, 0xa69f}, {0xe000, 0xe00f}, {0xff01, 0xff9f},
	{0x10400, 0x1044f}, {0x1f600, 0x1f64f},
}

// categoryOf gives the two letters of a rune's general category.
func categoryOf(r rune) string {
	for name, table := range unicode.Categories {
		if len(name) == 2 && name != "LC" && r >= 0 && unicode.Is(table, r) {
			return name
		}
	}
	return "Cn"
}

// assignedRune draws a rune whose meaning does not depend on the version of Unicode.
func assignedRune() rune {
	for {
		span := pick(settledRanges[0], pick(settledRanges...), pick(settledRanges...))
		r := span[0] + rune(random.Intn(int(span[1]-span[0])+1))
		// New versions do give capitals and foldings to small letters that had none.
		mayChange := unicode.IsLower(r) && unicode.SimpleFold(r) == r ||
			r == 0x390 || r == 0x3b0 || r == 0x1fd3 || r == 0x1fe3
		if !mayChange && (unicode.IsGraphic(r) || unicode.In(r, unicode.Cc, unicode.Cf, unicode.Co, unicode.Z)) {
			return r
		}
	}
}
