// Bytes, runes, and the packages for text.
package main

import (
	"fmt"
	"os"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

const sample = "\xbd\xb2=\xe2\x8c\x98 héé, 世界"

func reverse(s string) string {
	runes := []rune(s)
	for i := range len(runes) / 2 {
		runes[i], runes[len(runes)-1-i] = runes[len(runes)-1-i], runes[i]
	}
	return string(runes)
}

func main() {
	fmt.Printf("%x|% X|%q|%+q|%8.3s|%-6v|\n", sample, sample, sample, sample, sample[7:], "é")
	for i, r := range sample {
		fmt.Printf("%d:%#U:%c:%d ", i, r, r, utf8.RuneLen(r))
	}
	fmt.Println(len(sample), utf8.RuneCountInString(sample), utf8.ValidString(sample), sample[2])
	for rest := sample; len(rest) > 0; {
		r, size := utf8.DecodeLastRuneInString(rest)
		first, _ := utf8.DecodeRune([]byte(rest))
		fmt.Print(r, first, ";")
		rest = rest[:len(rest)-size]
	}
	fmt.Println(utf8.DecodeRuneInString(""))
	buf := make([]byte, utf8.UTFMax)
	fmt.Println(utf8.EncodeRune(buf, '世'), buf, utf8.AppendRune(nil, -5), utf8.FullRune(buf[:2]))
	fmt.Println(reverse(sample[6:]), string(rune(65)), string(rune(-1)), []byte("hé"), []rune("hé"))
	fmt.Println("a" < "b", "Z" < "a", "ab" <= "a", `raw\n`+"\t"+`x`, 'a'+1, string('a'+1))
	fmt.Printf("%T %T %T %v %s\n", sample[0], 'x', sample[:1], sample[:0] == "", []byte{104, 105})

	p := fmt.Println
	p(strings.Contains("test", "es"), strings.Count("cheese", ""), strings.Index("chicken", "ken"))
	p(strings.HasPrefix("test", "te"), strings.HasSuffix("test", "x"), strings.LastIndex("go gopher", "go"))
	p(strings.IndexByte("abc", 'c'), strings.IndexRune("aé世", '世'), strings.IndexAny("golang", "ny"))
	p(strings.ContainsRune("abc", 'z'), strings.ContainsAny("abc", "xc"), strings.EqualFold("Gö", "gÖ"))
	p(strings.Repeat("ab", 3), strings.Replace("oink oink", "k", "ky", 1), strings.ReplaceAll("abc", "", "-"))
	p(strings.ToUpper("straße é"), strings.ToLower("ÀB"), strings.Title("her royal_highness, é"))
	p(strings.Cut("key=value=x", "="))
	p(strings.CutPrefix("golang", "go"))
	p(strings.CutSuffix("golang", "go"))
	p(strings.Compare("a", "b"), strings.Map(unicode.ToUpper, "abc"), strings.IndexFunc("ab1", unicode.IsDigit))
	fmt.Printf("%q %q %q\n", strings.Split("a,b,,c", ","), strings.Split("hé", ""), strings.Split("", ","))
	fmt.Printf("%#v %q %q\n", strings.SplitN("a,b", ",", 0), strings.SplitN("a,b,c", ",", 2), strings.SplitAfter("a,b", ","))
	fmt.Printf("%q %#v %d\n", strings.Fields("  a b\tc\n"), strings.Fields(" "), cap(strings.Split("a b c", " ")))
	notLetter := func(r rune) bool { return !unicode.IsLetter(r) }
	fmt.Printf("%q %q\n", strings.FieldsFunc("a1b, c", notLetter), strings.TrimFunc("12ab!", notLetter))
	fmt.Printf("%q\n", []string{strings.TrimSpace(" \ta \n"), strings.Trim("xxaxx", "x"), strings.TrimLeft("xxa", "x"),
		strings.TrimRight("axx", "x"), strings.TrimPrefix("aab", "a"), strings.TrimSuffix("abb", "b")})
	p(strings.NewReplacer("<", "&lt;", ">", "&gt;").Replace("<b>"), strings.ToValidUTF8(sample, "?"))

	var sb strings.Builder
	for i := 3; i > 0; i-- {
		fmt.Fprintf(&sb, "%d...", i)
		sb.WriteByte(' ')
		fmt.Print(sb.Cap(), " ")
	}
	sb.WriteRune('世')
	n, err := sb.WriteString("!")
	fmt.Fprintln(os.Stdout, sb.String(), sb.Len(), n, err, &sb)
	sb.Reset()
	sb.Grow(20)
	p(sb.Len(), sb.Cap())

	if n, err := strconv.Atoi("12a"); err != nil {
		p(n, err, err.Error() == fmt.Sprint(err))
	}
	p(strconv.Atoi("-42"))
	p(strconv.ParseInt("300", 10, 8))
	p(strconv.ParseFloat("1e3", 64))
	p(strconv.ParseBool("T"))
	p(strconv.Itoa(7)+"x", strconv.Quote("a\"é"), strconv.FormatInt(-255, 16), strconv.FormatFloat(2.5, 'e', 2, 64))
}
