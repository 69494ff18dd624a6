/* What harness_posix.h has, on Windows. An isolated body runs in a new start of the program, which Windows loads at the
 * same address. So only one copy of a test program may run at a time. */
#define WIN32_LEAN_AND_MEAN
#define NOGDI
#define SIZE WindowsSize
#include <direct.h>
#include <windows.h>
/* It needs the one before. */
#include <tlhelp32.h>
#undef SIZE
#undef NEAR
#undef near
#undef far

#define mkdir(name, mode) _mkdir(name)
#define setenv(name, value, overwrite) _putenv_s(name, value)
#define sysconf(name) (SKIP("Windows has no sysconf"), 0)

/* `isolate` keeps the time, so there is no alarm to take over. */
static inline unsigned alarm(unsigned seconds) { return (void)seconds, TIME_LIMIT_S; }

static inline char* strndup(const char* text, size_t most) { return strncpy(calloc(most + 1, 1), text, most); }

static INHERITED _Alignas(16) char shared_pool[9 << 20];
static INHERITED size_t shared_bytes;
static INHERITED void (*isolated_body)(void);

static inline void* shared_memory(size_t bytes) {
  char* memory = shared_pool + shared_bytes;
  shared_bytes += (bytes + 15) / 16 * 16;
  if (shared_bytes > sizeof shared_pool) fputs("the shared memory is used up\n", stderr), exit(2);
  return memset(memory, 0, bytes);
}

static inline void isolate(void (*body)(void), unsigned seconds) {
  const size_t shared_before = shared_bytes;
  verdict->outcome = RUNNING;
  isolated_body = body;
  fflush(NULL);
  char program[MAX_PATH];
  PROCESS_INFORMATION child;
  SetEnvironmentVariableA("HARNESS_CHILD", "1");
  if (!GetModuleFileNameA(NULL, program, sizeof program) ||
      !CreateProcessA(program, NULL, NULL, NULL, TRUE, 0, NULL, NULL, &(STARTUPINFOA){sizeof(STARTUPINFOA)}, &child))
    fprintf(stderr, "CreateProcess: error %lu\n", GetLastError()), exit(2);
  const bool late = WaitForSingleObject(child.hProcess, 1000 * seconds) == WAIT_TIMEOUT;
  if (late) TerminateProcess(child.hProcess, 1), WaitForSingleObject(child.hProcess, INFINITE);
  DWORD status = 0;
  GetExitCodeProcess(child.hProcess, &status);
  CloseHandle(child.hThread), CloseHandle(child.hProcess);
  shared_bytes = shared_before;
  /* The library's destructors run after the verdict, so the status counts too. */
  if (late)
    snprintf(verdict->reason, sizeof verdict->reason, "timeout: over %u s", seconds);
  else if (status != 0 || verdict->outcome == RUNNING)
    snprintf(verdict->reason, sizeof verdict->reason, "crash: exit with status %#lx", status);
  else
    return;
  verdict->outcome = FAILED;
}

static inline void make_temporary_directory(char* path, size_t room) {
  char temporary[MAX_PATH + 1];
  GetTempPathA(sizeof temporary, temporary);
  snprintf(path, room, "%sconformance-%lu-%llu", temporary, GetCurrentProcessId(), GetTickCount64());
  if (_mkdir(path) != 0) perror(path), exit(2);
}

static inline void remove_directory(const char* path) {
  if (_rmdir(path) == 0) return;
  char command[4200];
  snprintf(command, sizeof command, "rmdir /s /q \"%s\"", path);
  system(command);
}

static inline void silence(void) { SET_UP(freopen("NUL", "w", stdout) && freopen("NUL", "w", stderr)); }

static inline void cap_address_space(size_t bytes) { (void)bytes; }

static LONG WINAPI exit_on_crash(EXCEPTION_POINTERS* crash) {
  return TerminateProcess(GetCurrentProcess(), crash->ExceptionRecord->ExceptionCode);
}

/* In a child of `isolate`, this runs the body and does not return. */
static inline void enter_process(void) {
  if (!getenv("HARNESS_CHILD")) return;
  SetUnhandledExceptionFilter(exit_on_crash);
  isolated_body();
  finish(PASSED, "");
}

static inline long threads_alive(void) {
  const HANDLE all = CreateToolhelp32Snapshot(TH32CS_SNAPTHREAD, 0);
  THREADENTRY32 thread = {sizeof thread};
  long count = 0;
  for (BOOL more = Thread32First(all, &thread); more; more = Thread32Next(all, &thread))
    count += thread.th32OwnerProcessID == GetCurrentProcessId();
  CloseHandle(all);
  return count;
}
