double table[500];
#pragma omp declare target link(table)

#pragma omp declare target
static void add(double amount) {
    for (int i = 0; i < 500; i++) table[i] += amount;
}
#pragma omp end declare target

void add_on_device(double amount) {
#pragma omp target map(table)
    add(amount);
}
