"""command_actions.py GOBITS: the options and JSON fields that this release added."""

import json
import subprocess
import sys


def data(*arguments):
    command = [sys.argv[1], *arguments, "--format", "json"]
    return json.loads(subprocess.run(command, input=b"", capture_output=True, check=True).stdout)


actions = ["put 5 10:12", "delete 5 11", "get 5", "range", "next", "next 1"]
reads = data("map", "--range", "0", *(f"--do={action}" for action in actions))["reads"]
assert [(read["op"], read["literal"], read["value"]) for read in reads] == [
    ("get", "5", None),
    ("next", "10", 10),
    ("next", None, None),
]
assert data("map", "--do", 'put ant "two words"')["count"] == 2

growth = data("growth", "--cap", "1000", "--to", "1001")
assert (growth["cap"], growth["caps"]) == (1000, [1536])
