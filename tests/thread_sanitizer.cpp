// What ThreadSanitizer needs to run beside libraries that were built without it.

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

/// Qt and GLib are not instrumented, so their own locks cannot be seen. This passes over only the allocations and
/// copies that these libraries make themselves. Our code is still checked, also when they call it.
extern "C" const char* __tsan_default_suppressions()
{
    return "called_from_lib:libQt6Core.so.6\n"  // posted events, and the start of a thread
           "called_from_lib:libQt6Gui.so.6\n"   // the pool of threads that paints large areas
           "called_from_lib:libQt6Test.so.6\n"  // the watchdog
           "called_from_lib:libglib-2.0.so.0\n" // the threads that speak to the keychain
           "called_from_lib:libgio-2.0.so.0\n"
           "called_from_lib:libgobject-2.0.so.0\n"
           "called_from_lib:libsecret-1.so.0\n"
           "called_from_lib:libqt6keychain.so.1\n"
           // A queued call reads which member it is to call before that member can take a lock.
           "race_top:QtPrivate::QSlotObject<*>::impl\n";
}
