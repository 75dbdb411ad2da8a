/* The texts of --help. */
#include "cli.h"

#define FORMAT_HELP                                                                                \
    "  --format FORMAT     text (the default), json, or html: one self-contained page\n"

/* clang-format off */
const char main_help[] =
    "Usage: gobits COMMAND [OPTIONS]\n"
    "Look inside Go's maps, slices and strings, as the gobits library builds them.\n"
    "\n"
    "Commands:\n"
    "  map                 fill a map, and show its buckets\n"
    "  growth              show each capacity that append gives a slice\n"
    "  run FILE            run a Go program, and print what it prints\n"
    "  slice STATEMENTS    run Go, and show the arrays and headers after each step\n"
    "  string LITERAL      show a string's header, bytes and runes\n"
    "\n"
    "Options:\n"
    FORMAT_HELP
    "  -h, --help          show this, or a command's own options\n"
    "  --version           show the version\n"
    "\n"
    "Examples:\n"
    "  gobits map --range 50 --seed 1\n"
    "  gobits map --range 120 --seed 1 --format html > map.html\n"
    "  gobits growth --elem-size 8 --to 5000\n"
    "  gobits slice 'a := []int{1,2,3,4,5}; b := a[1:3]; b = append(b, 9)'\n"
    "  gobits string '\"caf\\u00e9\\xff\"'\n"
    "\n"
    "Exit status: 0; 2 for bad options or input, or a panic; 1 if output or memory fails.\n";

const char map_help[] =
    "Usage: gobits map [OPTIONS] [FILE]\n"
    "Fill a map, and show its buckets. Each line of FILE is a key, whose value is the\n"
    "line it first came on. With no FILE, or -, the keys come from standard input.\n"
    "\n"
    "Options:\n"
    "  --range N           use the integers 0 to N-1 instead, for N up to 200000000\n"
    "  --seed N            repeat the same layout on every run\n"
    "  --hint N            make the map with room for N entries\n"
    "  --delete KEY        then delete KEY; with --range, LO:HI deletes LO to HI-1\n"
    "  --delete-from FILE  then delete each key in FILE\n"
    "  --do ACTION         then: put KEYS, get KEYS, delete KEYS, range (begin a\n"
    "                      loop) or next [N] (step it). Spaces part the keys.\n"
    "                      put 7=21 gives a value; after N ACTION goes back in time\n"
    "  --window N          with --range, keep only the N keys that were put last\n"
    "  --trace             list the counts at which B rose, in place of the buckets\n"
    "  --limit N           cut at N buckets (text and html: 256, json: 32768)\n"
    FORMAT_HELP
    "\n"
    "Examples:\n"
    "  gobits map --range 50 --seed 1\n"
    "  gobits map --range 50 --hint 100 --delete 7 --delete 20:30\n"
    "  gobits map --range 20 --do range --do 'next 3' --do 'put 20:40' --do 'get 7'\n"
    "  gobits map --range 1000000 --trace\n"
    "  printf 'ant\\nbee\\n' | gobits map --format json\n";

const char growth_help[] =
    "Usage: gobits growth [OPTIONS]\n"
    "Show each capacity of a slice that is appended to one element at a time.\n"
    "\n"
    "Options:\n"
    "  --elem-size BYTES   the size of an element (8)\n"
    "  --cap N             the capacity that the slice is made with (0)\n"
    "  --to N              the final length (5000)\n"
    "  --rule RULE         1.17, 1.18 (the default) or 1.22-pointers\n"
    FORMAT_HELP
    "\n"
    "Examples:\n"
    "  gobits growth --elem-size 24 --to 1000 --rule 1.17\n"
    "  gobits growth --cap 1000 --to 3000\n"
    "  gobits growth --to 100000 --format html > growth.html\n";

const char run_help[] =
    "Usage: gobits run [OPTIONS] FILE\n"
    "Run a Go program, or bare statements, and print what it prints. With -, it\n"
    "comes from standard input.\n"
    "\n"
    "Types:      booleans, integers, floats, strings, arrays, slices, maps, structs,\n"
    "            pointers, functions and error\n"
    "Packages:   fmt, strings, slices, maps, sort, cmp, unicode, unicode/utf8, and a\n"
    "            little of bytes, strconv, math, errors and reflect\n"
    "Not here:   goroutines, channels, interfaces, generics and complex numbers\n"
    "Limits:     65536 bytes of source, 10000000 steps, calls 2500 deep, 256 MB of\n"
    "            memory and 16 MB of output\n"
    "\n"
    "Options:\n"
    "  --seed N            loop over maps in the same order on every run\n"
    "\n"
    "Examples:\n"
    "  echo 's := append([]int{1, 2}, 3); fmt.Println(s, cap(s))' | gobits run -\n"
    "  echo 'for i, r := range \"a\\u00e9b\" { fmt.Println(i, r) }' | gobits run -\n";

const char slice_help[] =
    "Usage: gobits slice [OPTIONS] STATEMENTS\n"
    "Run Go statements or a whole program, and show the backing arrays and headers\n"
    "after each step. In their place, give a file whose name ends in .go, or - for\n"
    "standard input. gobits run --help says what Go they may use.\n"
    "\n"
    "Limits:     500000 steps, of which up to 1000 and the last are shown, calls 250\n"
    "            deep and 64 MB of memory\n"
    "\n"
    "Options:\n"
    "  --from N            show the steps from N on (1)\n"
    "  --seed N            lay the maps out by this seed (1)\n"
    FORMAT_HELP
    "\n"
    "Examples:\n"
    "  gobits slice 'a := []int{1,2,3,4,5}; b := a[1:3]; b = append(b, 9)'\n"
    "  gobits slice 'a := []int{1,2,3,4,5}; b := a[1:3:3]; b = append(b, 9)'\n"
    "  gobits slice 'v := [...]int{1,2,3,4,5}; m := map[int]int{1: 10}'\n"
    "  gobits slice 'var s []string; for range 5 { s = append(s, \"go\") }'\n";

const char string_help[] =
    "Usage: gobits string [OPTIONS] LITERAL\n"
    "Show the header, bytes and runes of a Go string literal. Its own quotes are part\n"
    "of it, so wrap it in single quotes for the shell.\n"
    "\n"
    "Options:\n"
    FORMAT_HELP
    "\n"
    "Examples:\n"
    "  gobits string '\"caf\\u00e9\\xff\"'\n"
    "  gobits string '`raw\\n`'\n";
/* clang-format on */
