!> Runs the group of tests that is named on the command line.
program suite
  use checks, only: check, check_nothing_left
  use test_basics, only: run_basics
  use test_registration, only: run_registration
  use test_polymorphism, only: run_polymorphism
  use test_parts, only: run_parts
  use test_selection, only: run_selection
  use test_aliases, only: run_aliases
  use test_structure, only: run_structure
  use test_memcpy, only: run_memcpy
  use test_sync, only: run_sync
  use test_mistakes, only: run_mistakes
  use test_diagnostics, only: run_diagnostics
  use test_large, only: run_large
  use test_threads, only: run_threads
  use test_frees, only: run_frees
  use test_orphans, only: run_orphans
  use test_keep, only: run_keep
  use test_whole, only: run_whole
  use test_late, only: run_late
  use test_owners, only: run_owners
  use test_columns, only: run_columns, run_few_copies
  use test_checker, only: run_checker
  use test_modules, only: run_modules
  use test_pointers, only: run_pointers
  use test_edge_cases, only: run_edge_cases
  use test_device_arrays, only: run_device_arrays
#if defined(_OPENACC) || defined(TARGET_DIRECTIVES)
  use test_dispatch, only: run_dispatch
#endif
#ifdef _OPENACC
  use test_directives, only: run_directives
  use test_queues, only: run_queues
  use test_leftovers, only: run_leftovers
  use test_roots, only: run_roots
  use test_routines, only: run_routines
  use test_clauses, only: run_clauses
#endif
#ifdef TARGET_DIRECTIVES
  use test_target, only: run_target
  use test_modifiers, only: run_modifiers
  use test_deep_maps, only: run_deep_maps
#endif
  implicit none
  character(len=20) :: group

  call get_command_argument(1, group)
  select case (group)
  case ("basics")
    call run_basics()
  case ("registration")
    call run_registration()
  case ("polymorphism")
    call run_polymorphism()
  case ("edge_cases")
    call run_edge_cases()
  case ("parts")
    call run_parts()
  case ("selection")
    call run_selection()
  case ("aliases")
    call run_aliases()
  case ("structure")
    call run_structure()
  case ("memcpy")
    call run_memcpy()
  case ("sync")
    call run_sync()
  case ("mistakes")
    call run_mistakes()
  case ("diagnostics")
    call run_diagnostics()
  case ("large")
    call run_large()
  case ("threads")
    call run_threads()
  case ("frees")
    call run_frees()
  case ("orphans")
    call run_orphans()
  case ("keep")
    call run_keep()
  case ("whole")
    call run_whole()
  case ("owners")
    call run_owners()
  case ("late")
    call run_late()
  case ("columns")
    call run_columns()
  case ("few_copies")
    call run_few_copies()
  case ("checker")
    call run_checker()
  case ("modules")
    call run_modules()
  case ("pointers")
    call run_pointers()
  case ("device_arrays")
    call run_device_arrays()
#if defined(_OPENACC) || defined(TARGET_DIRECTIVES)
  case ("dispatch")
    call run_dispatch()
#endif
#ifdef _OPENACC
  case ("directives")
    call run_directives()
  case ("queues")
    call run_queues()
  case ("leftovers")
    call run_leftovers()
  case ("roots")
    call run_roots()
  case ("routines")
    call run_routines()
  case ("clauses")
    call run_clauses()
#endif
#ifdef TARGET_DIRECTIVES
  case ("target")
    call run_target()
  case ("modifiers")
    call run_modifiers()
  case ("deep_maps")
    call run_deep_maps()
#endif
  case default
    call check(.false., "there is no group called "//group)
  end select
  call check_nothing_left()
end program suite
