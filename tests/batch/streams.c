#include "streams.h"

#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

int file_of(const char *text) {
    const int file = memfd_create("text", MFD_CLOEXEC);
    write_text(file, text);
    lseek(file, 0, SEEK_SET);
    return file;
}

const char *text_of(int file) {
    static char text[1 << 20];
    const ssize_t size = pread(file, text, sizeof text, 0);
    ck_assert(size >= 0 && (size_t)size < sizeof text);
    text[size] = '\0';
    return text;
}

void write_text(int descriptor, const char *text) {
    ck_assert_int_eq(write(descriptor, text, strlen(text)), strlen(text));
}
