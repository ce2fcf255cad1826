!> bench [shapes | ours | operations | parts | scaling]. `ours` is `shapes` without the hand-written directives.
!> bench cores [SHAPES]: pageable and locked arrays, for use under taskset. bench costs: the constants of the cost model.
program bench
  use fmirror, only: mirror_copyin, mirror_delete, mirror_device_name
  use operations, only: time_operations
  use parts, only: time_parts
  use round_trips, only: time_cores, time_scaling, time_shapes
  use shapes, only: dp, forest, grow, now
  implicit none
  character(len=100) :: part, only, device
  type(forest) :: x
  real(dp) :: start, other(1)
  interface
    subroutine time_costs() bind(c, name="bench_costs")
      implicit none
    end subroutine time_costs
  end interface

  call get_command_argument(1, part)
  call get_command_argument(2, only)
  call mirror_device_name(device)
  print "(a)", trim(device)
  if (device(1:4) /= "cuda" .or. index(device, "stub") > 0) error stop "the benchmarks need a real GPU"

  ! An application has other data on the device, so small allocations share the driver's pages with it.
  other = 0
  !$acc enter data copyin(other)
  call grow(x, 125, 131072)
  start = now()
  call mirror_copyin(x)
  print "(a, f8.1, a)", "the process's first copyin (wide; reads types, pins staging):", 1000*(now() - start), " ms"
  call mirror_delete(x)
  deallocate (x%b)

  if (part == "" .or. part == "shapes" .or. part == "ours") call time_shapes(part /= "ours")
  if (part == "" .or. part == "operations") call time_operations()
  if (part == "" .or. part == "parts") call time_parts()
  if (part == "" .or. part == "scaling") call time_scaling()
  if (part == "cores") call time_cores(trim(only))
  if (part == "costs") call time_costs()
end program bench
