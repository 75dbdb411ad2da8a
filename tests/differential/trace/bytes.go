package main

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"log"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"unicode/utf8"
	"unsafe"
)

func addressOfBytes(b []byte) int { return int((*reflect.SliceHeader)(unsafe.Pointer(&b)).Data) }

// subject is g.s as a slice with spare capacity. If it is empty, it is sometimes nil.
func (g *stringGroup) subject() []byte {
	if g.s == "" && g.n%2 == 0 {
		return nil
	}
	return append(make([]byte, 0, len(g.s)+3), g.s...)
}

// yieldParts yields where each part lies in whole. Go does not say where one with no capacity does.
func yieldParts(whole []byte, parts ...[]byte) {
	digest := 0
	for _, part := range parts {
		offset := (addressOfBytes(part) - addressOfBytes(whole)) * asInt(cap(part) > 0)
		digest = mix(mix(mix(mix(digest, len(part)), cap(part)), offset), asInt(part == nil))
	}
	yield(digest)
}

func yieldSplit(whole []byte, parts [][]byte) {
	yield(len(parts), cap(parts), asInt(parts == nil))
	yieldParts(whole, parts...)
}

func yieldMade(made []byte) {
	yield(cap(made), asInt(made == nil))
	yieldText(string(made))
}

// bytesOperations are those of the bytes package, and bufio's scanner.
func (g *stringGroup) bytesOperations() []operation {
	above := func(r rune) bool { return r > g.r }
	on := func(run func(b, t []byte)) func() { return func() { run(g.subject(), []byte(g.t)) } }
	buffered := func(run func(b *bytes.Buffer)) func() {
		return func() {
			run(&g.buffer)
			yieldText(g.buffer.String())
			work += g.buffer.Len()
		}
	}
	return []operation{
		{"str.bytes_cut", on(func(b, t []byte) {
			before, after, found := bytes.Cut(b, t)
			yieldBool(found)
			yieldParts(b, before, after)
		})},
		{"str.bytes_trim", on(func(b, t []byte) {
			yieldParts(b, bytes.Trim(b, g.t))
			yieldParts(b, bytes.TrimLeft(b, g.t))
			yieldParts(b, bytes.TrimRight(b, g.t))
			yieldParts(b, bytes.TrimSpace(b))
			yieldParts(b, bytes.TrimPrefix(b, t), bytes.TrimSuffix(b, t))
			yieldParts(b, bytes.TrimRightFunc(b, above))
		})},
		{"str.bytes_split", on(func(b, t []byte) {
			yieldSplit(b, bytes.Split(b, t))
			yieldSplit(b, bytes.SplitAfter(b, t))
			yieldSplit(b, bytes.SplitN(b, t, g.n))
			yieldSplit(b, bytes.SplitAfterN(b, t, g.n))
		})},
		{"str.bytes_fields", on(func(b, _ []byte) {
			yieldSplit(b, bytes.Fields(b))
			yieldSplit(b, bytes.FieldsFunc(b, above))
		})},
		{"str.bytes_join", on(func(b, t []byte) {
			yieldMade(bytes.Join(bytes.SplitN(b, t, g.n), []byte(g.u)))
		})},
		{"str.bytes_repeat", on(func(_, t []byte) { yieldMade(bytes.Repeat(t, g.n)) })},
		{"str.bytes_replace", on(func(b, t []byte) { yieldMade(bytes.Replace(b, t, []byte(g.u), g.n)) })},
		{"str.buffer_write", buffered(func(b *bytes.Buffer) {
			b.WriteString(g.s)
			b.WriteByte(byte(g.n))
			b.WriteRune(g.r)
		})},
		{"str.buffer_printf", buffered(func(b *bytes.Buffer) { fmt.Fprintf(b, "%d:%*d|", g.lo, g.n*60, g.r) })},
		{"str.buffer_renew", buffered(func(b *bytes.Buffer) {
			yieldText(string(b.Bytes()))
			*b = *bytes.NewBufferString(g.t)
		})},
		{"str.buffer_reset", buffered((*bytes.Buffer).Reset)},
		{"str.buffer_grow", buffered(func(b *bytes.Buffer) { b.Grow(g.n * 20) })},
		{"str.buffer_truncate", buffered(func(b *bytes.Buffer) { b.Truncate(g.lo) })},
		{"str.buffer_read", buffered(func(b *bytes.Buffer) {
			yieldText(string(b.Next(len(g.s))))
			first, err := b.ReadByte()
			yield(int(first) - asInt(err != nil))
			r, width, err := b.ReadRune()
			yield(int(r)-asInt(err != nil), width)
			line, err := b.ReadString(byte(g.r))
			yieldBool(err == nil)
			yieldText(line)
		})},
		{"str.scan", func() { yieldLines(strings.NewReader(g.s)) }},
		{"str.file", g.useFile},
	}
}

func yieldLines(from io.Reader) {
	lines, count, digest := bufio.NewScanner(from), 0, 0
	lines.Buffer(nil, 1<<30)
	for ; lines.Scan(); count++ {
		digest = mix(digest, digestOf(lines.Text()))
	}
	yield(count, digest, asInt(lines.Err() != nil))
}

func yieldRead(text []byte, err error) {
	yieldBool(err != nil)
	yieldText(string(text))
}

// useFile writes a file, which is often longer than one read, and reads it back in each way.
func (g *stringGroup) useFile() {
	path := filepath.Join(os.TempDir(), fmt.Sprint("gobits-trace-", os.Getpid()))
	text := strings.Repeat(g.s+g.t, (g.n+1)*30)
	work += len(text)
	yieldBool(os.WriteFile(path, []byte(text), 0o600) != nil)
	file, err := os.OpenFile(path, os.O_RDWR|os.O_APPEND, 0)
	if err != nil {
		log.Fatal(err)
	}
	fromStart := func() io.Reader { return io.NewSectionReader(file, 0, 1<<30) }
	_, err = io.WriteString(file, g.u)
	yieldBool(err != nil)
	yieldLines(fromStart())
	yieldRead(io.ReadAll(fromStart()))
	all := bytes.NewBufferString(g.t)
	_, err = all.ReadFrom(fromStart())
	yieldRead(all.Bytes(), err)
	file.Close()
	yieldRead(os.ReadFile(path))
	os.Remove(path)
	absent, err := os.ReadFile(path)
	yield(asInt(os.IsNotExist(err)), len(absent))
}

// rewriteOperations are those that make a string by changing parts of another.
func (g *stringGroup) rewriteOperations() []operation {
	return []operation{
		{"str.map", func() {
			yieldText(strings.Map(func(r rune) rune {
				if r > g.r {
					return r
				}
				return []rune{-1, 'x', utf8.RuneError, 0x1F600, 0xD800, r + 1, r}[g.n+1]
			}, g.s))
		}},
		{"str.to_valid", func() { yieldText(strings.ToValidUTF8(g.s, g.u)) }},
		{"str.replacer", func() {
			// The list is cut from the start of the text, in pieces whose lengths cycle.
			var list []string
			rest := g.t + g.s
			for i := 0; i < 2*g.n+2; i++ {
				size := []int{1, (i + len(g.t)) % 4, i/2 + 1}[len(g.u)%3]
				if size > len(rest) {
					size = len(rest)
				}
				list, rest = append(list, rest[:size]), rest[size:]
			}
			yieldText(strings.NewReplacer(list...).Replace(g.s))
		}},
	}
}
