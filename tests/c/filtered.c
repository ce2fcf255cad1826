// Under a filter that ends the process at process_vm_readv, bad pointers are still named and good ones followed.
#include "node.h"

#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>

int main(void) {
    struct sock_filter steps[] = {
        BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, nr)),
        BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_process_vm_readv, 0, 1),
        BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_KILL_PROCESS),
        BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW),
    };
    if (prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) || prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &(struct sock_fprog){4, steps})) return 77;

    typedef struct { char *bytes; size_t count; } Text;
    uint64_t type;
    OK(fmirror_type_new("text", sizeof(Text), &type));
    OK(fmirror_type_add_pointer(type, "bytes", 0, fmirror_type_plain(1), offsetof(Text, count)));
    size_t page = sysconf(_SC_PAGESIZE);
    char *pages = mmap(NULL, 3 * page, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    Text text = {pages + 1, 3 * page - 1};
    FmirrorObject object = {.address = (size_t)&text, .type_handle = type, .element_size = sizeof text};
    pages[page] = 5;
    OK(fmirror_copyin(&object, NULL));
    pages[page] = 0;
    OK(fmirror_copyout(&object, NULL));
    CHECK(pages[page] == 5);
    CHECK(mprotect(pages + 2 * page, page, PROT_NONE) == 0 && fmirror_copyin(&object, NULL) == FMIRROR_STATUS_BAD_POINTER);
    CHECK(mprotect(pages + 2 * page, page, PROT_READ) == 0 && munmap(pages + page, page) == 0);
    CHECK(fmirror_copyin(&object, NULL) == FMIRROR_STATUS_BAD_POINTER);
}
