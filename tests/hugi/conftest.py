import os

# The judge silences stderr while it emulates, so a sanitizer must report elsewhere.
for options in "ASAN_OPTIONS", "UBSAN_OPTIONS":
    os.environ[options] = f"{os.environ.get(options, '')}:log_path=stdout"
