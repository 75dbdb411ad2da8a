// Prints numbers.tsv: what strconv makes of edge cases and of seeded random text.
// An argument multiplies the number of random rows.
package main

import (
	"errors"
	"fmt"
	"math"
	"math/big"
	"math/rand"
	"os"
	"strconv"
	"strings"
)

func row(kind, text string, base, bits int, value any, err error) {
	cause := "no error"
	if err != nil {
		cause = strings.TrimRight(errors.Unwrap(err).Error(), " -0123456789")
	}
	fmt.Printf("%s\t'%s'\t%d\t%d\t%v %s\n", kind, text, base, bits, value, cause)
}

func integer(text string, base, bits int) {
	signed, err := strconv.ParseInt(text, base, bits)
	row("int", text, base, bits, signed, err)
	unsigned, err := strconv.ParseUint(text, base, bits)
	row("uint", text, base, bits, unsigned, err)
}

func float(text string, sizes ...int) {
	for _, bits := range sizes {
		value, err := strconv.ParseFloat(text, bits)
		shown := fmt.Sprintf("%x", math.Float64bits(value))
		if math.IsNaN(value) {
			shown = "nan"
		}
		row("float", text, 0, bits, shown, err)
	}
}

// halfway tries the number exactly between two neighbours, and one just to each side of it.
func halfway(low, high float64, bits int) {
	middle := new(big.Float).SetPrec(64).SetFloat64(low)
	middle.Add(middle, big.NewFloat(high)).Quo(middle, big.NewFloat(2))
	digits, exponent, _ := strings.Cut(middle.Text('e', 780), "e")
	digits = strings.TrimRight(digits, "0")
	for _, near := range []string{digits, digits + "01", digits[:len(digits)-1]} {
		float(near+"e"+exponent, bits)
	}
	float(middle.Text('x', -1), bits)
}

func main() {
	scale := 1
	if len(os.Args) > 1 {
		scale, _ = strconv.Atoi(os.Args[1])
	}
	random := rand.New(rand.NewSource(1))
	jumble := func(pieces string) (text string) {
		list := strings.Fields(pieces)
		for n := 1 + random.Intn(5); n > 0; n-- {
			text += list[random.Intn(len(list))]
		}
		return
	}
	fmt.Println("kind\ttext\tbase\tbits\tresult")

	for _, text := range strings.Split("|+|-| 1|1 |0|-0|+7|0x|0X_f|0b2|0o17|017|08|0_7|0_|1__0|1_0|_1"+
		"|99999999999999999999x|9_9999999999999999999_|-0x8000000000000000", "|") {
		integer(text, 0, 0)
		integer(text, 10, 64)
	}
	for _, bad := range [][2]int{{1, 8}, {-1, 8}, {37, 99}, {10, 65}, {10, -1}} {
		integer("1", bad[0], bad[1])
		integer("", bad[0], bad[1])
	}
	for _, bits := range []int{2, 8, 32, 64} {
		for _, base := range []int{2, 10, 36} {
			for _, power := range []int{bits - 1, bits} {
				for step := int64(-1); step <= 1; step++ {
					n := new(big.Int).Lsh(big.NewInt(1), uint(power))
					integer(n.Add(n, big.NewInt(step)).Text(base), base, bits)
					integer("-"+n.Text(base), base, bits)
				}
			}
		}
	}
	for i := 0; i < 150*scale; i++ {
		integer(jumble("0 0 1 7 9 f Z _ _ - 0x 0b 0O 4294967295"),
			[]int{0, 0, 10, 16, 36}[random.Intn(5)], []int{0, 16, 64}[random.Intn(3)])
	}

	for _, text := range strings.Split("|.|-0|1.|.5|1e|1e+|e1|1,5| 1|inf|-Infinity|+INF|infi|nan|NaN|+nan"+
		"|0x1|0x.p1|0x_1p0|0x1_p0|1_0.5|1_.5|1e1_0|1e_1|1e22|1e23|1e-22|123456789012345e22|1e309|-1e39"+
		"|1e-400|0e99999999999999999999|1e99999999999999999999|1e-99999999999999999999|0x1p1024"+
		"|0x1p-1074|0x1p-1075|0x1.8p-1075|0x1.fffffffffffff8p1023|1.7976931348623158e308"+
		"|1.7976931348623159e308|3.4028235e38|3.4028236e38|2.2250738585072011e-308", "|") {
		float(text, 32, 64)
	}
	for i := 0; i < 300*scale; i++ {
		float(jumble("0 1 5 25 999999999 . . _ - e e- e3 e-31 0x 0x1 p p-107 f"), 32+i%2*32)
	}
	for i := 0; i < 15*scale; i++ {
		wide := math.Float64frombits(random.Uint64() >> []int{1, 2, 12}[i%3] &^ (1 << 53))
		halfway(wide, math.Nextafter(wide, math.Inf(1)), 64)
		narrow := math.Float32frombits(random.Uint32() >> []int{1, 2, 9}[i%3] &^ (1 << 24))
		halfway(float64(narrow), float64(math.Nextafter32(narrow, math.MaxFloat32)), 32)
	}
}
