# Starts and ends a student's program as CPython does. It tidies nothing, since the memory is put back after each run.
import _functools, atexit, errno, functools, gc, importlib, io, json, linecache, os, signal, sys, traceback
from os import write

import _threads

NAME = "main.py"
# The page listens on these descriptors.
BUFFERED, REPORT = 3, 4
# Programs ask for a billion, and an endless recursion would then take all the memory.
MAX_DEPTH = 250_000
NOT_ON_LINUX = {"msvcrt", "nt", "winreg", "winsound", "_winapi"}
ON_SOME_JUDGES = {"numpy", "scipy", "pandas", "numba", "networkx", "sympy", "sortedcontainers", "__pypy__"}
ON_A_JUDGE = (sys.stdlib_module_names - NOT_ON_LINUX) | ON_SOME_JUDGES
CAUSES = {RecursionError: "recursion", MemoryError: "memory"}

set_depth = sys.setrecursionlimit
program = None
tracer = None
# Freeing the traceback of a deep recursion would overflow the browser's stack.
kept_errors = []


def report(**facts):
    write(REPORT, json.dumps(facts).encode())


class ShownBuffer(io.BufferedWriter):
    """Tells the page of each print at once, though it buffers as usual."""

    def write(self, data):
        write(BUFFERED, data)
        return super().write(data)


def as_on_a_judge(name, value):
    """The student's code sees the judge's value. The standard library still needs the true one."""
    return property(lambda module: value if sys._getframe(1).f_code.co_filename == NAME else vars(module)[name])


class JudgeSystem(type(sys)):
    maxsize = as_on_a_judge("maxsize", 2**63 - 1)
    platform = as_on_a_judge("platform", "linux")


class ImportWatcher:
    @staticmethod
    def find_spec(name, path, target=None):
        if name.partition(".")[0] in sys.stdlib_module_names and name not in tried_ahead:
            report(imported=name)


# These two print or open a browser when they are imported.
tried_ahead = {"this", "antigravity"}


def import_ahead(names):
    tried_ahead.update(names)
    for name in names:
        try:
            __import__(name)
        except Exception:
            pass  # The program meets the same error itself.
    gc.freeze()


def load():
    global program
    with open(NAME, encoding="utf-8-sig") as file:
        source = file.read()
    linecache.cache[NAME] = (len(source), None, source.splitlines(True), NAME)
    try:
        program = compile(source, NAME, "exec", dont_inherit=True)
    except (SyntaxError, ValueError) as error:
        write(2, "".join(traceback.format_exception_only(error)).encode())
        report(cause="error")
    open_streams()
    # A run's collections then pass over all that was there before it.
    gc.freeze()


def make_tracer():
    global tracer
    tracer = sys.modules["_tracer"].Tracer(NAME, "".join(linecache.getlines(NAME)))
    gc.freeze()


def lacking(error, files):
    """Names what the page lacks, if that is why the error was raised."""
    if any("/pyodide/" in file for file in files):
        return "asyncio"
    if isinstance(error, ModuleNotFoundError):
        return error.name if error.name in ON_A_JUDGE else None
    if isinstance(error, OSError) and error.errno in (errno.ENOSYS, errno.ENOTSUP):
        return "processes or sockets"
    if isinstance(error, RecursionError) and "Stack overflow" in str(error):
        return "deep recursion through built-in functions"
    return None


def walk_out(frame):
    while frame:
        # A jump back to the top of a loop may have no line.
        yield frame, frame.f_lineno or frame.f_code.co_firstlineno
        frame = frame.f_back


def end_at_limit(name, frames):
    """The frames are pairs of a frame and a line, with the innermost first."""
    lines = (line for frame, line in frames if frame.f_code.co_filename == NAME)
    report(missing=name, line=next(lines, None))
    os._exit(1)


def show_error(error):
    """Only the student's own frames, and of a deep recursion the last few."""
    kept_errors.append(error)
    frames = list(traceback.walk_tb(error.__traceback__))[-30:]
    if name := lacking(error, [frame.f_code.co_filename for frame, _ in frames]):
        end_at_limit(name, reversed(frames))
    own = [(frame, line) for frame, line in frames if frame.f_code.co_filename == NAME]
    lines = traceback.StackSummary.extract(own[-12:]).format() + traceback.format_exception_only(error)
    write(2, "".join(lines).encode(errors="replace"))


def stop_at_time_limit(_, innermost):
    own = [(frame, line) for frame, line in walk_out(innermost) if frame.f_code.co_filename == NAME]
    set_depth(MAX_DEPTH + 1000)
    report(stoppedAt="".join(traceback.StackSummary.extract(reversed(own[:12])).format()))
    os._exit(0)


def status_of(ending):
    if ending.code is None or isinstance(ending.code, int):
        return (ending.code or 0) % 256
    write(2, f"{ending.code}\n".encode(errors="replace"))
    return 1


def execute():
    """Returns the exit status."""
    main = sys.modules["__main__"] = type(sys)("__main__")
    main.__file__ = os.path.abspath(NAME)
    main.__builtins__ = sys.modules["builtins"]
    try:
        exec(program, vars(main))
    except SystemExit as ending:
        return status_of(ending)
    except BaseException as error:
        set_depth(1000)
        show_error(error)
        report(cause=CAUSES.get(type(error), "error"))
        return 1
    return 0


def flush_streams():
    for stream in (sys.stdout, sys.stderr, sys.__stdout__, sys.__stderr__):
        try:
            stream.flush()
        except (AttributeError, ValueError, OSError):
            pass  # The program has closed or replaced it.


def open_streams():
    """Every run has the same descriptors, so this is done once, before the memory is copied."""
    sys.stdin = sys.__stdin__ = open(0, encoding="utf-8", closefd=False)
    buffer = ShownBuffer(io.FileIO(1, "w", closefd=False))
    sys.stdout = sys.__stdout__ = io.TextIOWrapper(buffer, "utf-8", write_through=True)
    sys.stderr = sys.__stderr__ = open(2, "w", 1, "utf-8", "backslashreplace", closefd=False)


def run():
    if "random" in sys.modules:
        sys.modules["random"].seed()
    status = execute()
    _threads.finish()
    atexit._run_exitfuncs()
    flush_streams()
    # Files that the program left open are flushed as they are freed.
    sys.stdout = sys.__stdout__
    names = vars(sys.modules.pop("__main__"))
    for name in [name for name, value in names.items() if isinstance(value, io.IOBase)]:
        del names[name]
    del names
    gc.collect()
    flush_streams()
    os._exit(status)


def run_traced():
    tracer.start(os.open("/dev/record", os.O_WRONLY))
    run()


# Without its C version, a cached function can recurse as deep as any other.
del _functools._lru_cache_wrapper
importlib.reload(functools)
# Pyodide's bridge to JavaScript is no part of a judge.
for name in [name for name in sys.modules if name.partition(".")[0] in ("js", "pyodide", "pyodide_js")]:
    del sys.modules[name]
sys.meta_path[:] = [ImportWatcher, *(finder for finder in sys.meta_path if type(finder).__name__ != "JsFinder")]
sys.argv = [NAME]
sys.__class__ = JudgeSystem
sys.setrecursionlimit = lambda depth: set_depth(min(depth, MAX_DEPTH))
set_depth(1000)
atexit._clear()
signal.signal(signal.SIGXCPU, stop_at_time_limit)
_threads.install(show_error, lambda: end_at_limit("threads that wait for each other", walk_out(sys._getframe())))
