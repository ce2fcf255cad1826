// Described structs through a pack and a file, with the device's values.
#include "node.h"

#include <unistd.h>

typedef struct { void *bytes; size_t length; } Message;

static void *room(void *context, size_t length) {
    *(Message *)context = (Message){malloc(length), length};
    return ((Message *)context)->bytes;
}

static void *no_room(void *context, size_t length) { return (void)context, (void)length, NULL; }

static void check_and_free(Node *copy) {
    Node *leaf = copy->next[1];
    CHECK(copy->value == 1 && !copy->data[0] && !copy->next[0] && leaf->next[0] == copy);
    CHECK(leaf->count[0] == 3 && leaf->data[0][0] == 4 && leaf->data[0][2] == 60);
    free(leaf->data[0]), free(leaf);
}

// Its checksum is made in pieces, on several threads.
static void large_array(void) {
    enum { COUNT = 700001 };
    long *values = calloc(COUNT, sizeof(long)), *copy = calloc(COUNT, sizeof(long));
    Message message;
    values[COUNT - 1] = 9;
    OK(fmirror_copyin(LONGS(values, COUNT), NULL));
    values[COUNT - 1] = 0;
    OK(fmirror_pack(LONGS(values, COUNT), NULL, NULL, room, &message));
    OK(fmirror_unpack(LONGS(copy, COUNT), NULL, message.bytes, message.length));
    CHECK(copy[COUNT - 1] == 9);
    free(message.bytes), free(values), free(copy);
}

int main(void) {
    use_driver();
    large_array();
    uint64_t type = describe_node();
    long values[] = {4, 5, 6}, changed = 60;
    Node leaf = {.value = 2, .count = {3}, .data = {values}}, root = {.value = 1, .next = {NULL, &leaf}}, unpacked = {0}, loaded = {0};
    leaf.next[0] = &root;
    OK(fmirror_copyin(NODE(type, &root), NULL));
    poke(device_address(LONGS(values + 2, 1)), &changed, sizeof changed);

    Message message;
    FAILS(fmirror_pack(NODE(type, &root), NULL, NULL, no_room, NULL), OUT_OF_MEMORY, "no room for a buffer");
    OK(fmirror_pack(NODE(type, &root), NULL, NULL, room, &message));
    OK(fmirror_unpack(NODE(type, &unpacked), NULL, message.bytes, message.length));
    check_and_free(&unpacked);
    free(message.bytes);

    char file[40];
    size_t differences;
    snprintf(file, sizeof file, "c-whole-%d.h5", getpid());
    OK(fmirror_save(NODE(type, &root), NULL, NULL, file, NULL));
    OK(fmirror_load(NODE(type, &loaded), NULL, NULL, file, NULL));
    check_and_free(&loaded);
    OK(fmirror_delete(NODE(type, &root), NULL));
    OK(fmirror_compare(NODE(type, &root), NULL, NULL, &(FmirrorComparison){.file = file}, &differences));
    CHECK(differences == 1 && values[2] == 6 && !unlink(file));
    return 0;
}
