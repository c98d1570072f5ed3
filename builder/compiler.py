"""Compiles pygame-ce, with the parts of SDL and FreeType that it draws with, into one WebAssembly module."""

import os
import shutil
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from . import sources
from .cache import cached
from .emscripten import EXCEPTIONS, TOOLCHAIN, check_for_old_safari, copy_python_headers, emcc
from .paths import BUILDER
from .progress import counted

OUR_C_FILES = BUILDER / "browser"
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
class SourceGroup:
    folder: str
    patterns: str  # file names or globs, with spaces between them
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
    f"-include{OUR_C_FILES / 'pygame_weak.h'}",
)
# The slowest file comes first, so that the others compile beside it.
SOURCE_GROUPS = (
    SourceGroup("pygame/src_c", "base.c rotozoom.c", _PYGAME),
    SourceGroup(str(OUR_C_FILES), "pygame_modules.c"),
    SourceGroup(
        "libsdl2/src",
        "SDL.c SDL_error.c SDL_hints.c SDL_list.c SDL_log.c SDL_utils.c atomic/*.c cpuinfo/*.c file/*.c "
        "stdlib/SDL_getenv.c stdlib/SDL_iconv.c stdlib/SDL_malloc.c stdlib/SDL_stdlib.c stdlib/SDL_string.c "
        "thread/*.c thread/generic/*.c video/SDL_RLEaccel.c video/SDL_blit*.c video/SDL_bmp.c video/SDL_fillrect.c "
        "video/SDL_pixels.c video/SDL_rect.c video/SDL_stretch.c video/SDL_surface.c",
        ("-DSDL_HAVE_YUV=0", *(f"-DSDL_{subsystem}_DISABLED=1" for subsystem in _SDL_WITHOUT)),
    ),
    SourceGroup("libsdl2-image", "IMG*.c", ("-DUSE_STBIMAGE", "-DLOAD_PNG", "-DSDL_IMAGE_SAVE_JPG=0")),
    SourceGroup(
        "freetype/src",
        "base/ftsystem.c base/ftinit.c base/ftdebug.c base/ftbase.c base/ftglyph.c base/ftbitmap.c base/ftstroke.c "
        "base/ftmm.c truetype/truetype.c sfnt/sfnt.c smooth/smooth.c gzip/ftgzip.c",
        ("-DFT2_BUILD_LIBRARY", "-fno-vectorize", f"-I{OUR_C_FILES}", "-DFT_CONFIG_MODULES_H=<freetype_modules.h>"),
    ),
    SourceGroup("libsdl2-ttf", "SDL_ttf.c"),
)


def compiled_pygame() -> Path:
    """A folder with `base.wasm` and the files of KEPT."""
    pins = [library.makers_sha256 for library in sources.LIBRARIES]
    inputs = (Path(__file__), TOOLCHAIN, COMPILE, pins, sources.PYGAME_SHA256, *sorted(OUR_C_FILES.glob("*.[ch]")))
    return cached("pygame", "Compiling pygame-ce to WebAssembly, once for this machine", _compile_and_link, *inputs)


def _compile_and_link(folder: Path) -> None:
    work = folder / "work"
    sources.unpack_sources(work)
    copy_python_headers(work / "python")

    def compile_file(source: Path, flags: tuple[str, ...]) -> Path:
        done = work / f"{source.parent.name}-{source.stem}.o"
        if not done.exists():
            unfinished = done.with_suffix(".part")
            # The prefix map keeps this machine's paths out of the module, which is then the same everywhere.
            headers = (f"-I{header}" for header in HEADERS)
            emcc("-c", source, "-o", unfinished, f"-ffile-prefix-map={work}=.", *COMPILE, *headers, *flags, cwd=work)
            unfinished.replace(done)
        return done

    jobs = [
        (source, group.flags)
        for group in SOURCE_GROUPS
        for pattern in group.patterns.split()
        for source in sorted((work / group.folder).glob(pattern))
    ]
    pool = ThreadPoolExecutor(os.cpu_count())
    try:
        objects = list(counted(pool.map(lambda job: compile_file(*job), jobs), len(jobs), "Compiling"))
    finally:
        pool.shutdown(cancel_futures=True)
    emcc(*objects, *LINK, "-o", folder / "base.wasm", cwd=work)
    check_for_old_safari(folder / "base.wasm")
    (folder / "licences").mkdir(exist_ok=True)
    for name, source_name in KEPT.items():
        shutil.copyfile(work / source_name, folder / name)
    shutil.rmtree(work)
