// Constants, which are exact, and numbers, which wrap and round.
package main

import (
	"fmt"
	"math"
)

type weekday int

const (
	sunday weekday = iota
	monday
	_
	wednesday
)

const (
	_ = 1 << (10 * iota)
	kb
	mb
)

const (
	huge            = 1 << 100
	small           = huge >> 99
	third           = 1.0 / 3
	low, high       = iota, iota * 2.5
	typed     uint8 = 200
	size            = len("héllo") + len([3]int{})
)

func (d weekday) String() string {
	return [...]string{"Sun", "Mon", "Tue", "Wed"}[d]
}

func half(x float64) float64 { return x / 2 }

func main() {
	fmt.Printf("%v %d %s %6v|%q %T %v\n", monday, monday, wednesday, sunday, monday, monday, []weekday{1, 2})
	fmt.Println(kb, mb, small, half(huge), third*3 == 1, 0.1+0.2 == 0.3, low, high, ^typed, size)
	fmt.Println(7/2, 7/2.0, -7/2, -7%3, 1e3, 1e21, 1e-7, 0x1p-2, 0b101, 0o17, 017, 1_000, 'a'*1.0, -5>>1, 6&^3)
	a, b := 0.1, 0.2
	var narrow float32 = 0.1
	fmt.Println(a+b, a+b == 0.3, narrow, float64(narrow), narrow*3, float32(a)+16777216, int(a*-39))
	fmt.Printf("%6.2f|%e|%g|%08.3f|%+d|%x|%o|%b|%08b|%c|%U|%5t|%%\n", math.Pi, 1234.5, 1e-9, -a, 5, -255, 8, 5, typed, 19990, 0x1F600, true)

	var i8 int8 = 127
	var u8 uint8
	var u64 uint64 = math.MaxUint64
	least := math.MinInt64
	i8++
	u8--
	fmt.Println(i8, -i8, i8/-1, u8, u8<<1, u8*u8, u64, u64/3, u64>>63, int64(u64), least/-1, least%-1, least-1)
	n := 70
	var shifted uint8 = 1 << (n - 63)
	fmt.Println(1<<n, -1>>n, shifted, int32(n)<<25>>31 == 0, uint16(least), float32(u64), uint64(half(1<<64)))
	zero := 0.0
	fmt.Println(1/zero, -zero, zero/zero == zero/zero, min(zero, -zero), max(1, zero/zero), math.Inf(-1))
	fmt.Println(math.Sqrt(2), math.Floor(-2.5), math.Round(2.5), math.Pow(2, 10), math.MaxFloat64, math.SmallestNonzeroFloat64)
	fmt.Println(2.2250738585072011e-308, 2.5e-324, 2.4e-324, 1e-400, float32(1.1754942e-38))
	fmt.Printf("%d %s %!\n", "x", 5)
}
