"""Compiles pygame-ce, with the parts of SDL and FreeType that it draws with, into one WebAssembly module."""

import os
import re
import shutil
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from . import sources
from .cache import cached
from .commands import first_on_path, run
from .conda import conda_prefix
from .errors import BuildError
from .paths import BUILDER
from .progress import counted

# Emscripten and Python must be the versions that Pyodide was built with.
TOOLCHAIN = ("emscripten=4.0.9", "clang=21.1.8", "python=3.13.16")
OURS = BUILDER / "browser"
EXCEPTIONS = ("-fwasm-exceptions", "-sSUPPORT_LONGJMP=wasm")
# With vector instructions, the blends at the edges of cards and shadows take about half the time.
# Only loops get them, as the rest would bring in the instruction that `check_for_old_safari` refuses.
COMPILE = ("-O2", "-msimd128", "-fno-slp-vectorize", "-g0", "-w", "-fPIC", "-fvisibility=hidden", *EXCEPTIONS)
# -O2 would need a newer binaryen than conda-forge has.
LINK = ("-O1", "-sSIDE_MODULE=2", "-sWASM_BIGINT", "-sEXPORTED_FUNCTIONS=_PyInit_base", *EXCEPTIONS)
HEADERS = (
    "libsdl2/include",
    "libsdl2-image",
    "libsdl2-ttf",
    "libsdl2-mixer/include",
    "freetype/include",
    "pygame/src_c",
    "pygame/src_c/include",
    "python",
)
# What the rest of the build takes from the sources, by the name it is kept under.
KEPT = {
    "colordict.py": "pygame/src_py/colordict.py",
    "licences/pygame-ce": "pygame/docs/LGPL.txt",
    "licences/SDL": "libsdl2/LICENSE.txt",
    "licences/SDL_image": "libsdl2-image/LICENSE.txt",
    "licences/SDL_ttf": "libsdl2-ttf/LICENSE.txt",
    "licences/FreeType": "freetype/docs/FTL.TXT",
}


@dataclass(frozen=True)
class Part:
    folder: str
    files: str
    flags: tuple[str, ...] = ()


# The page presents the pixels and takes the input, so SDL needs none of its drivers.
_SDL_WITHOUT = ("AUDIO", "EVENTS", "HAPTIC", "JOYSTICK", "SENSOR", "VIDEO", "TIMERS")
_MAJOR, _MINOR, _PATCH = sources.PYGAME_VERSION.split(".")
_PYGAME = (
    "-DBUILD_STATIC=1",
    "-DNO_SDL2",
    f"-DPG_MAJOR_VERSION={_MAJOR}",
    f"-DPG_MINOR_VERSION={_MINOR}",
    f"-DPG_PATCH_VERSION={_PATCH}",
    '-DPG_VERSION_TAG=""',
    f"-include{OURS / 'pygame_weak.h'}",
)
# The slowest file comes first, so that the others compile beside it.
PARTS = (
    Part("pygame/src_c", "base.c rotozoom.c", _PYGAME),
    Part(str(OURS), "pygame_modules.c"),
    Part(
        "libsdl2/src",
        "SDL.c SDL_error.c SDL_hints.c SDL_list.c SDL_log.c SDL_utils.c atomic/*.c cpuinfo/*.c file/*.c "
        "stdlib/SDL_getenv.c stdlib/SDL_iconv.c stdlib/SDL_malloc.c stdlib/SDL_stdlib.c stdlib/SDL_string.c "
        "thread/*.c thread/generic/*.c video/SDL_RLEaccel.c video/SDL_blit*.c video/SDL_bmp.c video/SDL_fillrect.c "
        "video/SDL_pixels.c video/SDL_rect.c video/SDL_stretch.c video/SDL_surface.c",
        ("-DSDL_HAVE_YUV=0", *(f"-DSDL_{subsystem}_DISABLED=1" for subsystem in _SDL_WITHOUT)),
    ),
    Part("libsdl2-image", "IMG*.c", ("-DUSE_STBIMAGE", "-DLOAD_PNG", "-DSDL_IMAGE_SAVE_JPG=0")),
    Part(
        "freetype/src",
        "base/ftsystem.c base/ftinit.c base/ftdebug.c base/ftbase.c base/ftglyph.c base/ftbitmap.c base/ftstroke.c "
        "base/ftmm.c truetype/truetype.c sfnt/sfnt.c smooth/smooth.c gzip/ftgzip.c",
        ("-DFT2_BUILD_LIBRARY", "-fno-vectorize", f"-I{OURS}", "-DFT_CONFIG_MODULES_H=<freetype_modules.h>"),
    ),
    Part("libsdl2-ttf", "SDL_ttf.c"),
)


def compiled_pygame() -> Path:
    """A folder with `base.wasm` and the files of KEPT."""
    pins = [library.makers_sha256 for library in sources.LIBRARIES]
    inputs = (Path(__file__), pins, sources.PYGAME_SHA256, *sorted(OURS.glob("*.[ch]")))
    return cached("pygame", "Compiling pygame-ce to WebAssembly, once for this machine", _compile_and_link, *inputs)


def _compile_and_link(folder: Path) -> None:
    work = folder / "work"
    sources.unpack_sources(work)
    toolchain = conda_prefix("toolchain", *TOOLCHAIN)
    _copy_python_headers(toolchain / "include" / "python3.13", work / "python")

    def emcc(*arguments: str | Path) -> None:
        run(toolchain / "bin" / "emcc", *arguments, cwd=work, env=first_on_path(toolchain))

    def compile_file(source: Path, flags: tuple[str, ...]) -> Path:
        done = work / f"{source.parent.name}-{source.stem}.o"
        if not done.exists():
            unfinished = done.with_suffix(".part")
            # The prefix map keeps this machine's paths out of the module, which is then the same everywhere.
            headers = (f"-I{header}" for header in HEADERS)
            emcc("-c", source, "-o", unfinished, f"-ffile-prefix-map={work}=.", *COMPILE, *headers, *flags)
            unfinished.replace(done)
        return done

    jobs = [
        (source, part.flags)
        for part in PARTS
        for pattern in part.files.split()
        for source in sorted((work / part.folder).glob(pattern))
    ]
    pool = ThreadPoolExecutor(os.cpu_count())
    try:
        objects = list(counted(pool.map(lambda job: compile_file(*job), jobs), len(jobs), "Compiling"))
    finally:
        pool.shutdown(cancel_futures=True)
    emcc(*objects, *LINK, "-o", folder / "base.wasm")
    check_for_old_safari(toolchain, folder / "base.wasm")
    (folder / "licences").mkdir(exist_ok=True)
    for name, source_name in KEPT.items():
        shutil.copyfile(work / source_name, folder / name)
    shutil.rmtree(work)


def check_for_old_safari(toolchain: Path, module: Path) -> None:
    """Before 17.2, Safari corrupts the vector that it gives to this instruction (WebKit bug 258302)."""
    if "v128.any_true" in run(toolchain / "bin" / "wasm-dis", "--all-features", module):
        raise BuildError(f"{module.name} uses v128.any_true, which Safari before 17.2 gets wrong; vectorise less.")


def _copy_python_headers(native: Path, into: Path) -> None:
    """The toolchain's headers describe a 64-bit machine, and WebAssembly is a 32-bit one."""
    shutil.copytree(native, into, dirs_exist_ok=True)
    config = (native / "pyconfig.h").read_text()
    words = "ALIGNOF_LONG|ALIGNOF_SIZE_T|SIZEOF_(?:LONG|PTHREAD_T|SIZE_T|UINTPTR_T|VOID_P)"
    config = re.sub(rf"(?m)^(#define (?:{words})) \d+", r"\1 4", config)
    config = re.sub(r"(?m)^(#define ALIGNOF_MAX_ALIGN_T) \d+", r"\1 8", config)
    config = re.sub(r"(?m)^#define HAVE_GCC_ASM_FOR_(?:X64|X87) .*", "", config)
    (into / "pyconfig.h").write_text(config)
