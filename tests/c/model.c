// Random graphs and random calls, checked after every step against a plain model of both memories.
#include "node.h"

enum { NODES = 10, ARRAYS = 8, THINGS = NODES + ARRAYS, LENGTH = 5, LINKS = 4, NONE = -1, STEPS = 400 };

// A thing is a node or an array; its value is the node's value or the array's middle element.
static Node nodes[NODES];
static long arrays[ARRAYS][LENGTH];
static struct { int links[LINKS], count, present; long host, device; } model[THINGS];
static uint64_t type, state;

static int below(int limit) { return (int)((state = state * 6364136223846793005u + 1442695040888963407u) >> 33) % limit; }
static long *value_of(int thing) { return thing < NODES ? &nodes[thing].value : &arrays[thing - NODES][LENGTH / 2]; }
static FmirrorObject object_of(int thing) { return thing < NODES ? *NODE(type, &nodes[thing]) : *LONGS(arrays[thing - NODES], LENGTH); }
static void *device_value(int thing) { return device_address(LONGS(value_of(thing), 1)); }

static void reach(int thing, char *seen) {
    if (thing == NONE || seen[thing]) return;
    seen[thing] = 1;
    for (int link = 0; link < LINKS; link++) reach(model[thing].links[link], seen);
}

static void set_link(int node, int link, int target) {
    model[node].links[link] = target;
    if (link >= 2) nodes[node].next[link - 2] = target == NONE ? NULL : &nodes[target];
    else nodes[node].data[link] = target == NONE ? NULL : arrays[target - NODES], nodes[node].count[link] = LENGTH;
}

// What the counted things reach is present. What arrives is copied in; what leaves, and is `returned`, is copied out.
static void settle(const char *returned) {
    char held[THINGS] = {0};
    for (int thing = 0; thing < THINGS; thing++) if (model[thing].count) reach(thing, held);
    for (int thing = 0; thing < THINGS; thing++) {
        if (held[thing] && !model[thing].present) model[thing].device = model[thing].host;
        if (!held[thing] && model[thing].present && returned && returned[thing]) model[thing].host = model[thing].device;
        model[thing].present = held[thing];
    }
}

static void update(int thing, int to_device) {
    char seen[THINGS] = {0};
    FmirrorObject object = object_of(thing);
    OK((to_device ? fmirror_update_device : fmirror_update_host)(&object, NULL));
    reach(thing, seen);
    for (int other = 0; other < THINGS; other++) {
        if (seen[other] && to_device) model[other].device = model[other].host;
        else if (seen[other]) model[other].host = model[other].device;
    }
    settle(NULL);
}

static void relink(int node) {
    int link = below(LINKS);
    FmirrorObject object = object_of(node);
    set_link(node, link, below(4) == 0 ? NONE : link < 2 ? NODES + below(ARRAYS) : below(NODES));
    if (!model[node].present) return;
    if (below(2)) return update(node, 1);
    // The second call lets go of what the first one orphaned.
    OK(fmirror_attach(&object, NULL));
    OK(fmirror_attach(&object, NULL));
    settle(NULL);
}

static void leave(int thing, int copies) {
    char seen[THINGS] = {0};
    FmirrorObject object = object_of(thing);
    int finalize = below(4) == 0;
    OK((copies ? fmirror_copyout : fmirror_delete)(&object, &(FmirrorOptions){.finalize = finalize}));
    model[thing].count = finalize ? 0 : model[thing].count - 1;
    reach(thing, seen);
    settle(copies ? seen : NULL);
}

static void step(void) {
    int thing = below(THINGS), other = NODES + below(ARRAYS), action = below(12);
    FmirrorObject object = object_of(thing), source = object_of(other);
    if (action == 0) {
        OK(fmirror_copyin(&object, NULL));
        model[thing].count++;
        settle(NULL);
    } else if (action == 1) *value_of(thing) = model[thing].host = below(1000);
    else if (action <= 4 && thing < NODES) relink(thing);
    else if (action >= 9 && model[thing].count) leave(thing, action > 9);
    else if (!model[thing].present) FAILS(fmirror_update_host(&object, NULL), NOT_MIRRORED, "is not on the device");
    else if (action == 5 || action == 6) update(thing, action == 5);
    else if (action == 7 && thing >= NODES && model[other].present) {
        OK(fmirror_memcpy(&object, &source, NULL));
        model[thing].device = model[other].device;
    } else {
        model[thing].device = below(1000);
        poke(device_value(thing), &model[thing].device, sizeof(long));
    }
}

static void compare(void) {
    for (int thing = 0; thing < THINGS; thing++) {
        CHECK(*value_of(thing) == model[thing].host && !device_value(thing) == !model[thing].present);
        if (!model[thing].present) continue;
        Node copy;
        peek(&copy, device_value(thing), thing < NODES ? sizeof copy : sizeof copy.value);
        CHECK(copy.value == model[thing].device);
        for (int link = 0; thing < NODES && link < LINKS; link++) {
            int target = model[thing].links[link];
            FmirrorObject object = object_of(target == NONE ? 0 : target);
            CHECK((link < 2 ? (void *)copy.data[link] : copy.next[link - 2]) == (target == NONE ? NULL : device_address(&object)));
        }
    }
}

int main(int count, char **arguments) {
    use_driver();
    type = describe_node();
    for (int seed = 1; seed <= (count > 1 ? atoi(arguments[1]) : 100); seed++) {
        state = seed;
        for (int thing = 0; thing < THINGS; thing++) memset(model[thing].links, 0xff, sizeof model[thing].links);
        for (int node = 0; node < NODES; node++) for (int link = 0; link < LINKS; link++) set_link(node, link, NONE);
        for (int i = 0; i < STEPS; i++) step(), compare();
        for (int thing = 0; thing < THINGS; thing++) while (model[thing].count) leave(thing, 1);
        compare();
        CHECK(totals().blocks == 0 && totals().bytes_held == 0);
    }
    return 0;
}
