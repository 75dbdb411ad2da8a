"""command.py GOBITS: every command, option and exit status, and the fields of the JSON."""

import json
import subprocess
import sys


def gobits(*arguments, stdin="", status=0):
    result = subprocess.run([sys.argv[1], *arguments], input=stdin, capture_output=True, text=True)
    assert result.returncode == status, (arguments, result)
    return result.stdout


def data(*arguments, stdin=""):
    return json.loads(gobits(*arguments, "--format", "json", stdin=stdin))


def has(item, fields):
    assert set(fields.split()) <= set(item), (fields, item)


assert gobits("--version").startswith("gobits ")
assert gobits("-h") == gobits("--help") != gobits("map", "--help")
gobits("map", "--range", "many", status=2)

shape = data("map", "--range", "50", "--seed", "1", "--hint", "100", "--delete", "7", "--delete", "20:30")
assert (shape["count"], shape["B"]) == (39, 4)
has(shape, "load overflow_buckets spare_buckets old_chains evacuated bytes chain_lengths growth limit")
has(shape["buckets"][0], "index old keys buckets")
has(shape["buckets"][0]["buckets"][0], "tophash literals values")
assert data("map", stdin="ant\nbee\nant\n")["count"] == 2
assert data("map", "-", stdin="ant\n")["buckets"][0]["keys"] == ["ant"]
assert data("map", "--range", "5", "--delete-from", "-", stdin="1\n2\n")["count"] == 3
assert data("map", "--range", "50", "--window", "10")["count"] == 10
assert data("map", "--range", "50", "--limit", "1")["truncated"]
assert [(rise["count"], rise["B"]) for rise in data("map", "--range", "14", "--trace")["trace"]] == [(9, 1), (14, 2)]

for rule, last in ("1.17", 1024), ("1.18", 848), ("1.22-pointers", 607):
    growth = data("growth", "--elem-size", "8", "--to", "600", "--rule", rule)
    assert growth["caps"][-1] == last, growth["caps"]
has(growth, "rule elem_size to allocated_bytes copied_bytes wasted_bytes")
has(growth["steps"][0], "old_cap target cap block_bytes copied_bytes wasted_bytes")

step = data("slice", "a := []int{1, 2}; m := map[int]int{}; x := 1")["steps"][-1]
has(step, "statement notes")
for variable, fields in zip(step["variables"], ["nil array offset len cap", "nil len B", "value"]):
    has(variable, "name type " + fields)
has(step["arrays"][0], "id len elements truncated written")
assert data("slice", "-", stdin="a := []int{3}")["steps"][0]["arrays"][0]["elements"] == [3]

string = data("string", '"a"')
has(string, "ptr len literal bytes valid")
has(string["runes"][0], "offset width rune text valid")

for command in ["map", "--range", "3"], ["growth"], ["slice", "a := []int{1}"], ["string", '"a"']:
    assert gobits(*command, "--format", "text")
    assert "<html" in gobits(*command, "--format", "html")
