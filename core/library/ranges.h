/* Names the phases of a program for cldeck, which shows them on its timeline and groups its reports by them.
 *
 *     cldeck_range_push("solve");
 *     ...
 *     cldeck_range_pop();
 *
 * Ranges nest, and belong to their thread. This header is for C and C++, and needs no library. Where the program is not
 * recorded, a call tests one variable.
 */
#ifndef CLDECK_RANGES_H
#define CLDECK_RANGES_H

/* NOLINTBEGIN: this is C. */
#include <stddef.h>

#if defined(__linux__) && defined(__GNUC__)

#include <dlfcn.h>
#include <stdlib.h>

/* Weak, since before glibc 2.34 they are in a library of their own. The recorder brings that along. */
static __typeof__(dlopen) cldeck_dlopen_ __attribute__((weakref("dlopen")));
static __typeof__(dlsym) cldeck_dlsym_ __attribute__((weakref("dlsym")));

static __inline__ void cldeck_range_(const char* name)
{
    typedef void (*function)(const char*);
    static int absent;
    static function known;
    function mark;
    if (__builtin_expect(__atomic_load_n(&absent, __ATOMIC_RELAXED), 1))
        return;
    mark = __atomic_load_n(&known, __ATOMIC_ACQUIRE);
    if (!mark) {
        /* The recorder comes with the program's OpenCL, which may not have been loaded yet. */
        const char* file = getenv("CLDECK_RECORDER");
        void* recorder = file && cldeck_dlopen_ ? cldeck_dlopen_(file, RTLD_LAZY | RTLD_NOLOAD) : NULL;
        void* address = recorder ? cldeck_dlsym_(recorder, "cldeckRange") : NULL;
        __builtin_memcpy(&mark, &address, sizeof mark);
        __atomic_store_n(&known, mark, __ATOMIC_RELEASE);
        __atomic_store_n(&absent, !file, __ATOMIC_RELAXED);
    }
    if (mark)
        mark(name);
}

#elif defined(_WIN64)

#include <string.h>

/* As in <windows.h>, whose macros the program may not want. */
#ifdef __cplusplus
extern "C" {
#endif
struct HINSTANCE__;
__declspec(dllimport) struct HINSTANCE__* __stdcall GetModuleHandleA(const char*);
__declspec(dllimport) __int64(__stdcall* __stdcall GetProcAddress(struct HINSTANCE__*, const char*))();
#ifdef __cplusplus
}
#endif

static __inline void cldeck_range_(const char* name)
{
    typedef void (*function)(const char*);
    static volatile int asked;
    static volatile function mark;
    if (!asked) {
        struct HINSTANCE__* recorder = GetModuleHandleA("cldeck-recorder.dll");
        if (recorder) {
            __int64(__stdcall * address)() = GetProcAddress(recorder, "cldeckRange");
            function found;
            memcpy(&found, &address, sizeof found);
            mark = found;
        }
        asked = 1;
    }
    if (mark)
        mark(name);
}

#else

#define cldeck_range_(name) ((void)(name))

#endif

/* Begins a range. The name is copied. */
static __inline void cldeck_range_push(const char* name)
{
    cldeck_range_(name ? name : "");
}

/* Ends the thread's innermost range. */
static __inline void cldeck_range_pop(void)
{
    cldeck_range_(NULL);
}
/* NOLINTEND */

#endif
