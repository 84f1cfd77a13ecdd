"""Lists of rules, and helpers for reading what ttt study prints."""

import json

WINS = "146,7,292,73,448,56,84,273"
TEMPLATES = "325,17,40,48,40,22,324,108,297,325"
FIRST_PLAYER_WINS = WINS + ",98,140,161,266"
BLANK_TEMPLATES = ",".join("0" * 10)


def study(ttt, *arguments, expect=0):
    """The JSON of a study command."""
    return json.loads(ttt("study", *arguments, "--json", expect=expect).stdout)


def prose(text):
    """The text without its line breaks."""
    return " ".join(text.split())
