"""sh has no local variables, so this holds the script to the list of those that it shares."""

import re
from collections import defaultdict

from support.paths import TTT

PARTS = [TTT, *sorted(TTT.parent.glob("lib/*.sh"))]
FUNCTION = re.compile(r"^(\w+)\(\) ([{(])(?: [^\n]*|\n.*?^[})][^\n]*)$", re.MULTILINE | re.DOTALL)
RECORD = {"state", "moves", "board", "strategy", "learning", "wins", "templates", "typed_cell"}


def assigned(code):
    """Leaves out comments, dd's operands, awk's environment, and name=value in a string."""
    code = re.sub(r'(^| )#.*| dd .*|\w+=\S+ awk|"[^"\n]*=[^"\n]*"(?=\s)(?<!=")', "", code,
                  flags=re.MULTILINE)
    return set(re.findall(r"(?:^|\s)([a-z_]+)=", code) + re.findall(r"\bfor ([a-z_]+)", code))


def test_each_variable_is_listed_or_has_one_function():
    shared, users = set(), defaultdict(set)
    for part in PARTS:
        code = part.read_text()
        shared |= assigned(FUNCTION.sub("", code))
        for function in FUNCTION.finditer(code):
            names = set(re.findall(r"\$(?:\{#?|\(\(+)?([a-z_]+)", function[0]))
            own = assigned(function[0])
            for name in names - own if function[2] == "(" else names | own:
                users[name].add(function[1])
    assert "state" in shared and users["complaint"] == {"try"}
    assert not {name: users[name] for name in users.keys() - shared if len(users[name]) > 1}


def test_one_file_sets_the_record():
    setters = [part.name for part in PARTS[1:] if assigned(part.read_text()) & RECORD]
    assert setters == ["position.sh"]


def test_one_file_takes_facts_apart_and_one_decides_what_is_kept():
    def users(pattern):
        return [part.name for part in PARTS if re.search(pattern, part.read_text())]

    assert users(r"\$\{\w*facts[#%]|case \$\w*facts|\*code=") == ["generation.sh"]
    assert users(r'set_aside|(put_file|mv|rm) .*"\$(merlyn|game)"|\.kept-') == ["keep.sh"]
