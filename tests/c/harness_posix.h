/* The part of harness.h that deals with processes and directories, on POSIX. */
#include <ftw.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>

static inline void* shared_memory(size_t bytes) {
  void* memory = mmap(NULL, bytes, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  if (memory == MAP_FAILED) perror("mmap"), exit(2);
  return memory;
}

/* Runs `body` in a child process for at most `seconds`, and leaves the result in `verdict`. */
static inline void isolate(void (*body)(void), unsigned seconds) {
  verdict->outcome = RUNNING;
  fflush(NULL);
  pid_t child = fork();
  if (child == 0) {
    alarm(seconds);
    body();
    finish(PASSED, "");
  }
  int status;
  if (child < 0 || waitpid(child, &status, 0) < 0) perror("fork"), exit(2);
  char* reason = verdict->reason;
  size_t room = sizeof verdict->reason;
  if (WIFSIGNALED(status) && WTERMSIG(status) == SIGALRM)
    snprintf(reason, room, "timeout: over %u s", seconds);
  else if (WIFSIGNALED(status))
    snprintf(reason, room, "crash: %s", strsignal(WTERMSIG(status)));
  else if (verdict->outcome == RUNNING)
    snprintf(reason, room, "crash: exit with status %d", WEXITSTATUS(status));
  else
    return;
  verdict->outcome = FAILED;
}

static inline void make_temporary_directory(char* path, size_t room) {
  const char* temporary = getenv("TMPDIR");
  snprintf(path, room, "%s/conformance-XXXXXX", temporary ? temporary : P_tmpdir);
  if (!mkdtemp(path)) perror(path), exit(2);
}

static inline int remove_entry(const char* path, const struct stat* info, int type, struct FTW* walk) {
  (void)info, (void)type, (void)walk;
  return remove(path);
}

static inline void remove_directory(const char* path) { nftw(path, remove_entry, 8, FTW_DEPTH | FTW_PHYS); }

static inline void silence(void) { SET_UP(freopen("/dev/null", "w", stdout) && freopen("/dev/null", "w", stderr)); }

static inline void cap_address_space(size_t bytes) {
  struct rlimit limit;
  SET_UP(getrlimit(RLIMIT_AS, &limit) == 0);
  if (bytes < limit.rlim_cur) SET_UP(setrlimit(RLIMIT_AS, &(struct rlimit){bytes, bytes}) == 0);
}

static inline void enter_process(void) { setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0}); }

/* Only differences count. */
static inline long threads_alive(void) {
  struct stat tasks;
  SET_UP(stat("/proc/self/task", &tasks) == 0);
  return (long)tasks.st_nlink;
}
