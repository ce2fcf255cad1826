// Stands in for pointer_table.cu where there is no nvcc. A bundle compiles the real one on its node.
int compare(void *x, int orbitals) { return (void)x, (void)orbitals, -1; }
