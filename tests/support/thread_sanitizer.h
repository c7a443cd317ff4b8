#pragma once

// Included once in each test program.
#ifdef __SANITIZE_THREAD__

#include <sched.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <cstdarg>

/// QProcess clones with shared memory. ThreadSanitizer then takes the parent for a forked child, and either dies or
/// stops looking, so here a plain fork stands in.
extern "C" int clone(int (*child)(void*), void* /*stack*/, int flags, void* argument, ...) noexcept
{
    va_list more;
    va_start(more, argument);
    int* descriptor = va_arg(more, int*);
    va_end(more);
    const pid_t process = fork();
    if (process == 0)
        _exit(child(argument));
    if (process > 0 && (flags & CLONE_PIDFD) != 0)
        *descriptor = int(syscall(SYS_pidfd_open, process, 0));
    return process;
}

/// Debian's Qt is not instrumented, so its own locks cannot be seen.
extern "C" const char* __tsan_default_suppressions()
{
    return "called_from_lib:libQt6Core.so.6\ncalled_from_lib:libQt6Test.so.6\n";
}

#endif
