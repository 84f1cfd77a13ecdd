"""Every program gets a verdict, and FAIL only for what is known to be wrong."""

import random
import re
import resource
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from hugi.tools import ENTRY, assemble, assert_reaches_a_key, judge, verdict_on
from support.paths import TOOLS

HANGS = "the entry hangs: it asks for no key in 1000000 steps (see --steps)"
FAILURES = {
    "jmp $": HANGS,
    "again: mov ax, 1; int 10h; jmp again": HANGS,
    "mov cx, -1; mov di, 200h; again: rep lodsb; loop again": HANGS,
    "again: inc byte [next + 1]; next: mov al, 0; jmp again": HANGS,
    "push 5000h; pop ds; mov ah, 9; int 21h": "it prints a string that has no $",
    "nop; ud2": "crashes at offset 0101h: an invalid instruction",
    "nop; db 0FFh, 0E8h": "crashes at offset 0101h: an invalid instruction",  # A far jump to AX.
    "add al, [bx]; db 0FFh, 0E8h": "crashes at offset 0102h: an invalid instruction",
    "nop; db 0F0h; cmp [bx], al": "crashes at offset 0101h: an invalid instruction",  # With `lock`.
    **{f"nop; db 0F0h; {name}": "crashes at offset 0101h: an invalid instruction" for name in [
        "mov ax, [bx]", "mov [bx], ax", "push word [bx]", "shl word [bx], 1", "movsb", "int 10h",
        "test [bx], ax", "mul word [bx]", "bt word [bx], 1", "fld dword [bx]", "xchg bx, cx"]},
    "nop; db 8Fh, 0C8h": "crashes at offset 0101h: an invalid instruction",  # Not quite `pop ax`.
    "times 16 db 26h; nop": "crashes at offset 0100h: exception 13",
    "nop; div bl": "crashes at offset 0101h: a divide error",
    "nop": "crashes at offset 0101h: int 3, or memory that holds no code",
    "jmp 2000h:0": "crashes outside its segment: int 3, or memory that holds no code",
    "jmp 0F000h:0": "crashes at offset 0100h: a jump out of conventional memory",
    "ret": "the entry quit without Esc",
    "mov ah, 10h; int 16h": "uses interrupt 16h function 10h, but keys must be read with",
    "mov ah, 8; int 21h": "uses interrupt 21h function 08h, but keys must be read",
    "mov ah, 6; mov dl, 0FFh; int 21h": "uses interrupt 21h function 06h, but keys must be read",
}
LACKS = {
    "mov ah, 0Ch; int 10h": "interrupt 10h function 0Ch",
    "mov ah, 40h; int 21h": "interrupt 21h function 40h",
    "int 1Ah": "interrupt 1Ah function 00h",
    "int3": "interrupt 03h",
    "mov al, 13h; int 10h": "video mode 13h",
    "mov ah, 2; mov dl, 27; int 21h": "an ANSI escape sequence",
    "in al, 60h": "port 60h",
    "mov dx, 3D4h; mov al, 0Ch; out dx, ax": "register 0Ch of port 3D5h",
    "mov ah, 6; mov cx, 5; xor dx, dx; int 10h": "a scroll window that ends before it begins",
    "hlt": "hlt to wait for a hardware interrupt",
    "call 5": "CP/M's call to offset 5",
    "push 100h; popf; nop; nop": "the trap flag",
    "rdtsc": "the system instruction `rdtsc`",
    "mov eax, 80000001h; mov cr0, eax; jmp $": "the system instruction `mov cr0, eax`",
    "mov eax, 1; mov dr7, eax; jmp $": "the system instruction `mov dr7, eax`",
}
NEWER = [
    "cmove ax, bx", "cmovb eax, [es:bx]", "fcmovb st1", "fcmovnu st1", "fcomi st1", "fucomi st1",
    "fisttp word [bx]", "fisttp qword [bx]", "nop word [bx]", "rdpmc", "sysenter", "emms",
    "paddb mm0, mm1", "femms", "addps xmm0, xmm1", "pxor xmm0, xmm0", "sfence", "fxsave [bx]",
    "prefetchnta [bx]", "movnti [bx], eax", "popcnt ax, bx", "movbe ax, [bx]", "crc32 eax, bl",
    "rdrand ax", "rdtscp", "xgetbv",
]


@pytest.mark.parametrize("source, reason", FAILURES.items(), ids=FAILURES)
def test_fails_hangs_and_crashes(tmp_path, source, reason):
    verdict = verdict_on(tmp_path, source, "--steps", "1")
    assert verdict.startswith("FAIL: ") and reason in verdict


def test_a_slow_instruction_counts_for_more_steps(tmp_path):
    source = "mov cx, 10000; again: fsave [2000h]; loop again; ret"
    assert verdict_on(tmp_path, source, "--steps", "1") == f"FAIL: {HANGS}."


@pytest.mark.parametrize("source, service", LACKS.items(), ids=LACKS)
def test_cannot_judge_with_what_it_lacks(tmp_path, source, service):
    assert verdict_on(tmp_path, source) == (
        f"CANNOT JUDGE: the entry uses {service}, which the judge lacks.")


@pytest.mark.parametrize("instruction", NEWER)
def test_fails_a_newer_instruction_by_name(tmp_path, instruction):
    name = instruction.split()[0]
    assert re.fullmatch(
        rf"FAIL: the entry runs `{name}\b.*` at offset 0101h, which is newer than the Pentium\.",
        verdict_on(tmp_path, f"nop; {instruction}"))


def test_runs_the_newest_instructions_of_the_pentium(tmp_path):
    assert_reaches_a_key(tmp_path, """
        cpu pentium; cpuid; bswap eax; xadd [di], ax; cmpxchg [di], ax; cmpxchg8b [8000h]; rep nop
        fld1; fsincos; fucom st1; fucompp; fild qword [8000h]; fistp word [di]; fninit; cpu any""")


def test_runs_lock_where_the_pentium_does(tmp_path):
    lines = [f"{name} [bx], cx" for name in
             "add or adc sbb and sub xor xchg xadd cmpxchg bts btr btc".split()]
    lines += [f"{name} word [bx], 1" for name in "add xor bts btr btc".split()]
    lines += [f"{name} byte [bx]" for name in "inc dec not neg".split()]
    assert_reaches_a_key(tmp_path, "; lock ".join(["mov bx, 8000h", *lines, "cmpxchg8b [bx]"]))


def test_a_crash_shows_what_a_missing_popa_did(tmp_path):
    program = assemble(tmp_path, "mov di, 2000h\ncall draw\nret\ndraw: pusha\ndec ax\ncbw\nret")
    assert judge(program, expect=1).endswith("""
Registers:
  AX=FFFF  BX=0000  CX=00FF  DX=0C5B
  SI=0100  DI=2000  BP=091C  SP=FFEE
  CS=0C5B  DS=0C5B  ES=0C5B  SS=0C5B  FS=6F6F  GS=7A7A
  CF=1  PF=1  AF=1  ZF=0  SF=1  DF=0  OF=0
Stack, from SP up:
  0100  091C  FFFC  0000  0C5B  00FF  0000  0106  0000
Last instructions:
  0100  BF0020          mov di, 0x2000
  0103  E80100          call 0x107
  0107  60              pusha
  0108  48              dec ax
  0109  98              cbw
  010A  C3              ret
  2000  CC              int3
""")


def test_a_hang_shows_its_loop(tmp_path):
    program = assemble(tmp_path, "mov esi, 12345678h\nagain: inc bx\njmp again")
    output = judge(program, "--steps", "1", expect=1)
    assert "ESI=12345678" in output
    assert output.count(" inc bx\n") == output.count(" jmp 0x106\n") == 8


def test_a_crash_shows_the_upper_half_that_was_used(tmp_path):
    output = judge(assemble(tmp_path, "mov al, [esi]"), expect=1)
    assert "\n  ESI=51510100  DI=FFFE  " in output


def test_any_bytes_get_a_verdict(tmp_path):
    rng = random.Random(21)
    for _ in range(40):
        (tmp_path / "noise.com").write_bytes(rng.randbytes(200))
        output = judge(tmp_path / "noise.com", "--steps", "1", expect=1)
        assert re.match(r"Size: 200 bytes\n(FAIL|CANNOT JUDGE): .*\nKeys: none\n", output)


def test_gives_up_when_its_time_is_over(tmp_path):
    assert verdict_on(tmp_path, "jmp $", "--steps", "1000000", "--seconds", "1") == (
        "CANNOT JUDGE: the entry takes too long in all (see --seconds).")


def test_unicorns_own_complaint_is_not_shown(tmp_path):
    program = assemble(tmp_path, "db 0F0h\nbts ax, bx")  # With `lock`.
    done = subprocess.run([TOOLS / "ttt-judge", program], capture_output=True, encoding="utf-8")
    assert "\nFAIL: the entry crashes at offset 0100h: an invalid instruction.\n" in done.stdout
    assert done.stderr == "" and "tcg" not in done.stdout


def unicorn():
    """The version in the header that the judge was built with."""
    cache = (TOOLS.parent / "CMakeCache.txt").read_text()
    header = Path(re.search(r"^UNICORN_INCLUDE_DIR:\w+=(.*)", cache, re.M)[1], "unicorn/unicorn.h")
    parts = re.findall(r"#define UC_API_(?:MAJOR|MINOR|PATCH) (\d+)", header.read_text())
    return f"Unicorn {'.'.join(parts)}"


def crashed():
    return f"CANNOT JUDGE: the emulator failed: it crashed ({unicorn()}).\n"


def test_a_crash_of_the_emulator_is_no_failure(tmp_path):
    command = [TOOLS / "ttt-judge", assemble(tmp_path, "int 16h\njmp $"), "--keys", "5",
               "--steps", "1000000"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as run:
        next(line for line in run.stdout if line.startswith("At the start"))
        run.send_signal(signal.SIGSEGV)
        assert run.stdout.read().endswith("\n" + crashed())
    assert run.returncode == 1


def test_an_abort_between_two_runs_of_the_emulator_gets_a_verdict_too(tmp_path):
    # A screen with new colours in every cell takes more lines than a pipe holds. So the judge is
    # still printing it when the signal comes.
    program = assemble(tmp_path, "push 0B800h\npop es\nmov cx, 2001\n"
                                 "again: stosw\nxor ah, 1\nloop again\nmov ah, 0\nint 16h")
    with subprocess.Popen([TOOLS / "ttt-judge", program, "--keys", ""], stdout=subprocess.PIPE,
                          bufsize=0, pipesize=4096) as run:
        next(line for line in run.stdout if line.startswith(b"At the start"))
        run.send_signal(signal.SIGABRT)
        assert run.stdout.read().endswith(crashed().encode())
    assert run.returncode == 1


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux limits the address space")
def test_no_memory_for_the_emulator_is_no_failure():
    if b"__asan_init" in (TOOLS / "ttt-judge").read_bytes():
        pytest.skip("ASan cannot start in a limited address space")
    done = subprocess.run(
        [TOOLS / "ttt-judge", ENTRY], capture_output=True, encoding="utf-8",
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (400 << 20, 400 << 20)))
    assert done.returncode == 1 and "\nCANNOT JUDGE: the emulator failed: " in done.stdout
    assert done.stdout.endswith(f" ({unicorn()}).\n") and done.stderr == ""
