/* Guards the runtime's static variables. No other lock is taken while it is held. */
static Lock statics_lock = UNLOCKED;

enum { most_workers = 11 };

#ifdef _WIN32
#include "threads_windows.c"
#else
#include "threads_posix.c"
#endif
