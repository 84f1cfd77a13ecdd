"""A quine does what its program does with quine.h, or mkquine names the line and the cure."""

import json
import os
import re
import shutil
import subprocess

import pytest

from mkquine.shapes import COUNTER, HEART, HOME, body, box, counted, example
from support.needs import need

LIBRARY = r'''
#pragma once
#include <limits.h>
#include <stdio.h>
#define SHOW(x) fprintf(stderr, "%s is %d\n", #x, x)
#define NAME_OF(x) #x
#define WHERE() fprintf(stderr, "in %s\n", __func__)
#define HERE() fprintf(stderr, "at %d\n", __LINE__)
#define GETTER(name) int get_##name() { return name; }
#define TWICE(x) ([&] { const int a = 2, b = 0, c = 0, t = 0; return a * (x) + b + c + t; }())
#define WIDE(text) L##text
#define PLAIN 7
template <class T> constexpr int name_length() { return sizeof __PRETTY_FUNCTION__; }
template <class T> void introduce() { fputs(__PRETTY_FUNCTION__, stderr); }
inline void log_line(int line = __builtin_LINE()) { fprintf(stderr, "%d", line); }
'''
FILES = {
    "inc/library.h": LIBRARY,
    "inc/of_c.h": "int toupper(int);\n",
    "inc/overload.h": "double size(double);\n",
    "inc/record.h": "struct Record { char kind; int number; };\n",
    "inc/noisy.h": '#include <stdio.h>\nstatic int noise = fputs("library ", stderr);\n',
    "inc/numbers.inc": "1, 2, 3\n",
    "inc/stateful.h": '#include "quine.h"\nQUINE_STATE(hidden, "0");\n',
    "inc/rows.h": '#define THEIR_ROW "cd"\n',
    "opt.h": "",
    "game.h": '#include <string>\ninline std::string title = "Game";\nstd::string hero = "Ann";\n'
              "struct Game { int size() const { return int(title.size() + hero.size()); } };\n",
}


def program(above, inside):
    return f'{above}\n#include "quine.h"\nint main() {{\n{inside}\nprint_self();\n}}\n'


def with_library(above, inside):
    return program("#include <library.h>\n" + above, inside)


SAME = {
    "any": program("#include <any>\nstruct Kitten {};",
                   "fputs(std::any(Kitten()).type().name(), stderr);"),
    "a macro with __func__": with_library("void feed_the_cat() { WHERE(); }", "feed_the_cat();"),
    "a template with its name": with_library("struct Kitten {};", "introduce<Kitten>();"),
    "a name read while compiling": with_library(
        "struct Kitten {};\nenum { length = name_length<Kitten>() };",
        'fprintf(stderr, "%d", length);'),
    "a name of one letter": with_library("struct z {};", "introduce<z>();"),
    "a quoted argument": with_library("int score = 4;", "SHOW(score + 1); SHOW(score*2);"),
    "a quoted macro": with_library("#define LIVES 3\nint late;\n#define LATE", "SHOW(LIVES);"),
    "a quoted long name": with_library("int a_rather_long_name;", "SHOW(a_rather_long_name);"),
    "a quoted string": with_library("", 'fputs(NAME_OF("one é string"), stderr);'),
    "a quoted state": with_library('#include "quine.h"\nQUINE_STATE(runs, "0");',
                                   "fputs(NAME_OF(runs), stderr);"),
    "a pasted name": with_library("int score = 4;\nGETTER(score)", "SHOW(get_score());"),
    "a pasted string": with_library("", 'fprintf(stderr, "%zu", sizeof WIDE("abcdefgh"));'),
    "a macro's local": with_library("int score = 4, lives = 5;",
                                    'fprintf(stderr, "%d", TWICE(score + lives));'),
    "a header that includes limits.h": with_library(
        "#include <limits.h>",
        '#if INT_MAX > 32767\nfputs("wide", stderr);\n#else\nfputs("narrow", stderr);\n#endif'),
    "a library's __LINE__": with_library("", "HERE();\nHERE();"),
    "case __LINE__": program(
        "int at;\nint step() { switch (at) { case 0:\n"
        "at = __LINE__; return 1; case __LINE__:\nat = __LINE__; return 2; case __LINE__:;\n"
        "} return 3; }", 'for (int turn : "ab") fprintf(stderr, "%d", step());'),
    "case __LINE__ in a macro": program(
        "#define YIELD(x) at = __LINE__; return x; case __LINE__:;\nint at;\n"
        "int step() { switch (at) { case 0:\nYIELD(1)\nYIELD(2)\n} return 3; }",
        'for (int turn : "ab") fprintf(stderr, "%d", step());'),
    "#line": program('int first = 1;\n#line 3 "<stdout>"\nint second = __LINE__;',
                     'fprintf(stderr, "%d", first + second);'),
    "__has_include": program(
        '#if __has_include("opt.h")\n#define WORD "there"\n#else\n#define WORD "gone"\n#endif',
        "fputs(WORD, stderr);"),
    "extern C": program('extern "C" {\n#include <of_c.h>\n}', "fputc(toupper('a'), stderr);"),
    "a namespace": program("namespace theirs {\n#include <record.h>\n}\nstruct Record {};",
                           'fprintf(stderr, "%zu", sizeof(theirs::Record));'),
    "no escape": program("", r'fputs("\°o°/ \\°", stderr);'),
    "a macro like a quine's": program("#define SAID(x)auto said=#x;x",
                                      "SAID(fputs(said, stderr));"),
    "an open bracket": program("#define OPEN (", 'fputs OPEN "a", stderr);'),
    "a name in assembly": program(
        "int counted_in_assembly = 7;",
        'asm volatile(".globl counted_in_assembly"); fprintf(stderr, "%d", counted_in_assembly);'),
    "includes below an own header": program(
        '#include "game.h"\n#include <iostream>\n#include <vector>\n#include <cmath>',
        "std::vector<int> sizes{Game().size()}; std::cerr << std::sqrt(2.f * sizes[0]);"),
    "early readers of a picture": program(
        '#include "quine.h"\nchar corner();\nconst char above = corner();\n'
        "QUINE_PICTURE(map, 'M', \"ab\", \"cd\");\nchar corner() { return map[1][1]; }\n"
        "struct Game { static inline char start = map[0][0]; };\n"
        "template <int n> struct Level { static inline char start = map[0][n]; };",
        'fprintf(stderr, "%d %d %d", above, Game::start, Level<1>::start);'),
    "harmless namesakes of the printer's calls": program(
        '#include "quine.h"\nstruct Pen { void puts(const char* text) { fputs(text, stderr); } };\n'
        "void putchar(Pen pen) { pen.puts(\"ink\"); }", "putchar(Pen());"),
    "a pragma above the code": program(
        '#include "quine.h"\n#pragma GCC optimize("O3")\n#pragma pack(push, 1)\n'
        "struct Mine { char kind; int number; };\n#pragma pack(pop)\n#include <record.h>",
        'fprintf(stderr, "%zu %zu", sizeof(Mine), sizeof(Record));'),
    "int as long long": program('#include "quine.h"\n#define int long long\n'
                                'QUINE_STATE(runs, "0");', 'fprintf(stderr, "%zu", sizeof(int));'
                                ).replace("int main", "signed main"),
    "a picture named like a type above it": program(
        'struct map { int cells[100]; };\nint size = sizeof(map);\n#include "quine.h"\n'
        "QUINE_PICTURE(map, 'M', \"ab\", \"cd\");", 'fprintf(stderr, "%d %s", size, map[1]);'),
    "an fflush that the printer does not call": program(
        '#include <vector>\n#include "quine.h"\nusing std::vector;\n'
        'vector<vector<int>> fflush(int) { fputs("mine", stderr); return {}; }', "fflush(1);"),
    "macros as rows and as a state": program(
        '#include <rows.h>\n#include "quine.h"\n#define ROW "ab"\n#define MARK \'B\'\n'
        "QUINE_PICTURE(board, MARK, ROW, THEIR_ROW, ROW);\nQUINE_STATE(word, ROW);",
        'fprintf(stderr, "%s %s %s", board[1], board[2], word);'),
}

REFUSED = {
    "a sqrt of one's own": (program(
        "int sqrt(int) { return 7; }\nint root() { return sqrt(9.0); }\n"
        "#include <string.h>\n#include <cmath>\n#include <limits.h>",
        'fprintf(stderr, "%d", root());'), "line 4: .*#include<cmath>.*move it up"),
    "names like labels": (program(
        "int sqrt(int);\nint Left = 1, Lower = 2;\n"
        "int pick() { return sizeof(sqrt(9.0)) == sizeof(int) ? Left : Lower; }\n#include <cmath>",
        'fprintf(stderr, "%d", pick());'), "line 4: .*#include<cmath>.*move it up"),
    "one string for another": (program(
        'int size(int);\nconst char* pick() { return sizeof size(1.0) == 4 ? "one" : "two"; }\n'
        'const char *one = "one", *two = "two";\n#include <overload.h>', "fputs(pick(), stderr);"),
        "line 4: .*#include<overload.h>.*move it up"),
    "#pragma pack": (program(
        "int first;\n#pragma pack(push, 1)\n#include <record.h>\n#pragma pack(pop)",
        'fprintf(stderr, "%zu", sizeof(Record));'), "line 3: .*#include<record.h>.*move it up"),
    "the order of starting": (program(
        '#include <stdio.h>\nint mine = fputs("mine ", stderr);\n#include <noisy.h>', ""),
        "line 3: .*#include<noisy.h>.*move it up"),
    "the order of starting, told only by strings": (program(
        '#include <stdio.h>\nstatic int mine = fputs("program ", stderr);\n#include <noisy.h>', ""),
        "line 3: .*#include<noisy.h>.*move it up"),
    "an include within a list": (program(
        "int numbers[] = {\n#include <numbers.inc>\n};", 'fprintf(stderr, "%d", numbers[2]);'),
        "line 2: .*#include<numbers.inc>.*in quotes"),
    "a line that a function reads": (with_library("", "\nlog_line();\n"),
                                     "line 6: .*reads its own line.*__LINE__"),
    "a constructor before a picture": (program(
        "#include \"quine.h\"\nQUINE_PICTURE(map, 'M', \"ab\");\n"
        "[[gnu::constructor]] void start() { fputs(map[0], stderr); }", ""),
        "line 3: .*constructor.*do without"),
    "an overload that the printer would call": (program(
        '#include "quine.h"\nQUINE_PICTURE(map, \'M\', "ab");\ntemplate <class> struct Box {};\n'
        "int first() { return sscanf(\"\", \"a\"); }\n"
        "Box<Box<int>> sscanf(char*, const char*, char*) { return {}; }", ""),
        "line 5: .*sscanf.*another name"),
    "a putchar in place of the library's": (program(
        '#include "quine.h"\nint putchar(int c) { return putc(c | 32, stdout); }', ""),
        "line 2: .*putchar.*another name"),
    "a second puts in sight": (program(
        '#include "quine.h"\nnamespace ui { void puts(const char*) {} }\nusing namespace ui;', ""),
        "line 2: .*puts.*another name"),
    "a constant state": (program('#include "quine.h"\nconst QUINE_STATE(rules, "123");', ""),
                         "line 2: .*take away its const"),
    "an unsigned state": (program(
        '#include "quine.h"\n#define BYTE unsigned\nBYTE QUINE_STATE(rules, "123");', ""),
        "line 3: .*take away its unsigned"),
    "a qualifier before static": (program(
        '#include "quine.h"\nsigned static QUINE_STATE(rules, "123");', ""),
        "line 2: .*take away its signed"),
    "a macro for char": (program(
        '#include "quine.h"\n#define char unsigned char\nQUINE_STATE(rules, "123");', ""),
        "line 3: .*plain char.*#undef"),
    "a state in a library's header": (program("#include <stateful.h>", ""),
                                      "declares a state; name it in quotes"),
}

PERHAPS_A_LINE = "(mkquine: compile it with .*\n)?"


@pytest.fixture(autouse=True)
def headers(bench):
    (bench.path / "inc").mkdir()
    for name, text in FILES.items():
        (bench.path / name).write_text(text)


def assert_the_same(bench, source, quine, compiler, libraries=()):
    """The quine is compiled without the files that lay beside the program."""
    options = {"compiler": compiler, "libraries": libraries}
    bench.build(source, "-w", "-Iinc", f"-I{HOME}", **options)
    expected = bench.run().stderr
    (bench.path / "opt.h").unlink()
    (bench.path / "game.h").unlink()
    bench.build(quine, "-w", "-Iinc", **options)
    done = bench.run()
    assert expected and (done.stdout, done.stderr) == (quine, expected)
    return expected


@pytest.mark.parametrize("name", SAME)
def test_a_quine_does_what_its_program_does(bench, compiler, name):
    quine = bench.make(SAME[name], box(15, 130), compiler=compiler, CPATH="inc")
    assert_the_same(bench, SAME[name], quine, compiler)


@pytest.mark.parametrize("name", REFUSED)
def test_or_else_the_line_and_the_cure_are_named(bench, compiler, name):
    source, complaint = REFUSED[name]
    message = bench.refusal(source, box(40, 60), compiler=compiler, CPPFLAGS="-Iinc")
    assert re.search(complaint, message.replace("\n", " ")), message


def test_a_pragma_that_the_compiler_mishandles_in_a_macro_is_named(bench):
    pragma = 'GCC optimize("O3")'
    is_mishandled = bench.compile(
        f"#define Q(x) x\nQ(_Pragma({json.dumps(pragma)}) int main() {{}})").returncode != 0
    done = bench.attempt(program(f'#include "quine.h"\nint first;\n#pragma {pragma}', ""),
                         box(60, 20))
    assert (done.returncode, bool(re.search("line 3: .*move it above", done.stderr))) == (
        (2, True) if is_mishandled else (0, False))


def test_a_thread_that_waits_for_input_does_not_hold_up_the_printer(bench):
    quine = bench.make(program(
        "#include <pthread.h>\n#include <unistd.h>",
        "pthread_t reader;\n"
        "pthread_create(&reader, 0, [](void* none) { return getchar(), none; }, 0);\n"
        "while (!ftrylockfile(stdin)) funlockfile(stdin), usleep(1000);\n"
        "print_self(); _exit(0);"), box(60, 20), LDLIBS="-pthread", saying=PERHAPS_A_LINE)
    bench.build(quine, "-pthread")
    silent, writer = os.pipe()
    with open(silent), open(writer):
        assert subprocess.check_output([bench.path / "program"], stdin=silent, text=True,
                                       timeout=60) == quine


@pytest.mark.usefixtures("usual_linker")
def test_a_state_in_a_second_file_is_refused(bench, compiler):
    source = program("int next();", 'fprintf(stderr, "%d", next());')
    shutil.copy(HOME / "quine.h", bench.path)
    second = bench.path / "second.cpp"
    second.write_text('#include "quine.h"\nQUINE_STATE(runs, "0");\nint next() { return ++*runs; }')
    options = {"compiler": compiler, "LDLIBS": "second.cpp", "LDFLAGS": "-s -O2"}
    assert "#include that file" in bench.refusal(source, box(60, 20), **options)

    second.write_text('#include "quine.h"\nint next() { return 7; }')
    bench.make(source, box(60, 20), **options, saying=".*compile it with .* second.cpp\n")


@pytest.mark.usefixtures("usual_linker")
def test_names_that_the_linker_keeps_are_blamed_with_the_shape(bench):
    message = bench.refusal(example("grudge.cpp"), example("grudge.txt"), LDFLAGS="-rdynamic")
    assert re.match("mkquine: names stay long, since the linker keeps them.*\n.*more places\n"
                    "Names had to stay long", message), message


def test_a_header_is_read_as_it_is_now_and_not_as_it_was_precompiled(bench, compiler):
    header = bench.path / "own.h"
    header.write_text("#include <vector>\ninline int size() { return std::vector{1}.size(); }\n")
    subprocess.run([compiler, "-std=c++17", "-c", "-x", "c++-header", header], check=True)
    header.write_text(header.read_text().replace("{1}", "{1, 2}"))
    quine = bench.make(program('#include "own.h"', 'fprintf(stderr, "%d", size());'), box(60, 20),
                       compiler=compiler)
    assert (bench.next(quine), bench.run().stderr) == (quine, "2")


@pytest.mark.parametrize("path", ['say "hi"/in.cpp', "@in.cpp", "@folder/in.cpp"])
def test_any_path_will_do(bench, compiler, path):
    source = bench.path / path
    source.parent.mkdir(exist_ok=True)
    source.write_text('#include "own.h"\n' + COUNTER)
    source.with_name("own.h").write_text('#include "quine.h"\n')
    shutil.copy(HOME / "quine.h", source.parent)
    expected = bench.take(COUNTER, HEART)
    bench.mkquine(path, "@out.cpp", "--shape=shape.txt", env=os.environ | {"CXX": compiler},
                  check=True)
    done = bench.mkquine("--run", "@out.cpp", env=os.environ | {"CXX": compiler})
    assert (done.stdout, bench.output.read_text()) == (counted(expected), expected)


def test_keeping_names_does_not_skip_the_check(bench):
    source = SAME["a quoted argument"]
    quine = bench.make(source, box(40, 30), "--keep-names", CPPFLAGS="-Iinc", saying=PERHAPS_A_LINE)
    assert assert_the_same(bench, source, quine, "c++").startswith("score + 1 is 5")


def test_only_what_shows_is_kept_or_expanded(bench, compiler):
    source = with_library(
        "#include <assert.h>\nstruct Kitten { int whiskers = PLAIN; };\nint score;",
        "introduce<Kitten>(); SHOW(score + 1); assert(Kitten().whiskers == PLAIN);")
    quine = bench.make(source, box(79, 15), compiler=compiler, CPPFLAGS="-Iinc",
                       saying=PERHAPS_A_LINE)
    words = set(re.findall(r"\w+", "\n".join(body(quine))))
    assert {"Kitten", "PLAIN", "assert"} <= words and not {"whiskers", "SHOW"} & words


def test_a_branch_that_is_taken_only_later_sees_the_same_names(bench, compiler):
    source = program("#ifdef DEBUG\n#define TRACE fputs(__func__, stderr)\n#else\n#define TRACE\n"
                     "#endif\nint trumps;\nvoid shuffle() { TRACE; }", "shuffle();")
    source = '#include "quine.h"\n' + source.replace('#include "quine.h"\n', "")
    quine = bench.make(source, box(60, 12), compiler=compiler)
    bench.build(quine, "-DDEBUG", compiler=compiler)
    assert bench.run().stderr == "shuffle" and "trumps" not in quine


def test_a_flag_that_a_condition_reads_is_part_of_the_compile_line(bench):
    source = program("#ifndef LEVEL\n#define LEVEL 1\n#endif", 'fprintf(stderr, "%d", LEVEL);')
    bench.make(source, box(60, 12), CPPFLAGS="-DOTHER=3")
    bench.make(source, box(60, 12), CPPFLAGS="-DLEVEL=3",
               saying="mkquine: compile it with .* -DLEVEL=3 out.cpp\n")


def test_a_flag_that_writes_further_files_leaves_none(bench):
    bench.make(COUNTER, HEART, CXXFLAGS="-MMD")
    assert not list(bench.path.glob("*.d"))


def test_the_time_of_compiling_is_that_of_the_quine(bench):
    source = program("int late;\n#define LATE", "fputs(__DATE__ __TIME__, stderr);")
    assert "__DATE__" in bench.make(source, box(40, 20))


def need_library(bench, header, *libraries):
    if bench.compile(f"#if !__has_include(<{header}>)\n#error\n#endif\nint main() {{}}",
                     libraries=libraries).returncode != 0:
        pytest.skip(f"The compiler does not find <{header}>.")


def test_nlohmann_json_writes_and_reads_the_same_keys(bench):
    need_library(bench, "nlohmann/json.hpp")
    source = program(
        "#include <nlohmann/json.hpp>\nstruct Save { int score, lives; };\n"
        "NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Save, score, lives)",
        'const Save saved = nlohmann::json{{"score", 7}, {"lives", 3}};\n'
        "fputs(nlohmann::json(saved).dump().c_str(), stderr);")
    quine = bench.make(source, box(60, 20))
    bench.build(quine)
    assert bench.run().stderr == '{"lives":3,"score":7}'


def test_googletest_knows_its_tests_by_their_names(bench):
    need("g++")
    need_library(bench, "gtest/gtest.h")
    source = program(
        "#include <gtest/gtest.h>\nTEST(Board, StartsEmpty) {}",
        "const auto* test = testing::UnitTest::GetInstance()->GetTestSuite(0)->GetTestInfo(0);\n"
        'fprintf(stderr, "%s.%s:%d", test->test_suite_name(), test->name(), test->line());')
    quine = bench.make(source, box(70, 40), compiler="g++", LDLIBS="-lgtest -pthread",
                       saying="mkquine: compile it with c\\+\\+ .*out.cpp -lgtest -pthread\n")
    bench.build(quine, compiler="g++", libraries=["-lgtest", "-pthread"])
    assert bench.run().stderr == "Board.StartsEmpty:2"


@pytest.mark.usefixtures("usual_linker")
def test_the_flags_of_make_serve_pouring_and_running(bench):
    (bench.path / "inc/seven.h").write_text("int seven();\n")
    (bench.path / "seven.cpp").write_text("int seven() { return 7; }\n")
    subprocess.run("c++ -c seven.cpp && ar rc inc/libseven.a seven.o", shell=True, cwd=bench.path,
                   check=True)
    source = program("#include <seven.h>", 'fprintf(stderr, "%d", seven() * FACTOR);')
    flags = {"CXX": "c++", "CPPFLAGS": "-Iinc", "CXXFLAGS": "'-DFACTOR=2 + 1'", "LDFLAGS": "-Linc"}
    assert "LDLIBS" in bench.refusal(source, box(40, 20), **flags)

    line = "c++ -std=c++17 '-DFACTOR=2 + 1' -Iinc -Linc out.cpp -lseven"
    quine = bench.make(source, box(40, 20), LDLIBS="-lseven", **flags,
                       saying=re.escape(f"mkquine: compile it with {line}\n"))
    subprocess.run(line, shell=True, cwd=bench.path, check=True)
    path = {"PATH": os.environ["PATH"]}
    assert "LDLIBS" in bench.mkquine("--run", "out.cpp", env=path | flags).stderr
    done = bench.mkquine("--run", "out.cpp", env=path | flags | {"LDLIBS": "-lseven"})
    assert (done.stdout, done.stderr) == (quine, "15")


@pytest.mark.parametrize("settings", [{"CXX": "c++ -std=c++20"}, {"CXXFLAGS": "-std=c++20"}])
def test_the_users_standard_wins(bench, settings):
    source = program("consteval long year() { return __cplusplus / 100; }",
                     'fprintf(stderr, "%ld", year());')
    assert "does not compile" in bench.refusal(source, box(40, 20))
    quine = bench.make(source, box(40, 20), **settings,
                       saying=r"mkquine: compile it with \S+ -std=c\+\+20 out.cpp\n")
    bench.build(quine, "-std=c++20")
    assert bench.run().stderr == "2020"


@pytest.mark.usefixtures("usual_linker")
@pytest.mark.parametrize("flags", ["-O2 -g", "-O0 -fsanitize=undefined", "-O2 -flto", "--coverage",
                                   "-fprofile-arcs -ftest-coverage", "-fprofile-generate"])
def test_flags_for_speed_or_debugging_change_no_quine(bench, flags):
    shutil.copy(HOME / "quine.h", bench.path)
    if bench.compile("int main() {}", *flags.split()).returncode != 0:
        pytest.skip(f"The compiler cannot link with {flags}.")
    assert bench.make(COUNTER, HEART, CXXFLAGS=flags) == bench.take(COUNTER, HEART)
