// flang calls these in every target region, but LLVM's host plugin does not supply them.
int __kmpc_target_init(void) { return -1; }
void __kmpc_target_deinit(void) {}
