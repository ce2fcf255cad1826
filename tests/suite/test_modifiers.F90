#if defined(__GFORTRAN__) && __GNUC__ < 14
#define LACKS_OPENMP_5_1
#endif
!> OpenMP's other clauses, modifiers and routines mean on a mirror what the standard says.
module test_modifiers
  use, intrinsic :: iso_c_binding, only: c_associated, c_f_pointer, c_loc, c_ptr, c_size_t
  use checks, only: dp, check, check_equal, check_nothing_left
  use fmirror, only: mirror_copyin, mirror_copyout, mirror_delete, mirror_deviceptr, mirror_is_present, mirror_update_host
  use models, only: model, build, release, device_fill, device_sum
  use omp_lib, only: omp_alloc, omp_default_mem_alloc, omp_free, omp_get_default_device, omp_get_initial_device, &
                     omp_target_is_present
#ifndef LACKS_OPENMP_5_1
  use omp_lib, only: omp_get_mapped_ptr
#endif
  implicit none
  private
  public :: run_modifiers

  type :: field
    integer :: n = 0
    real(dp), pointer :: p(:) => null()
  end type field

#ifndef __GFORTRAN__
  type :: logged
    integer :: n = 4, unmapped = 0
    real(dp), allocatable :: a(:), history(:)
  end type logged
  !$omp declare mapper(logged :: v) map(v%n, v%a)
#endif

contains

  subroutine run_modifiers()
    call routines_and_device_addresses()
    call conditions_and_device_numbers()
    call dependences()
    call regions_that_overlap_the_mirror()
    call an_allocator_of_openmp()
#ifndef LACKS_OPENMP_5_1
    call the_present_modifier()
#endif
#ifndef __GFORTRAN__
    call a_mapper_of_the_programs()
#endif
  end subroutine run_modifiers

  subroutine routines_and_device_addresses()
    type(model), target :: x

    call build(x, 600)
    call mirror_copyin(x, skip="work")
    call check(omp_target_is_present(c_loc(x%b(7)%f), omp_get_default_device()) /= 0, "a component is present")
    call check(omp_target_is_present(c_loc(x%work), omp_get_default_device()) == 0, "unless it was skipped")
#ifndef LACKS_OPENMP_5_1
    call check(c_associated(omp_get_mapped_ptr(c_loc(x%u), omp_get_default_device()), mirror_deviceptr(x%u)), "at its address")
#endif
    call check(c_associated(device_address(x%v), mirror_deviceptr(x%v)), "use_device_addr finds it")
    call check(.not. c_associated(mirror_deviceptr(x%v), c_loc(x%v)), "apart from the host's")
    call mirror_delete(x)
    call release(x)
  end subroutine routines_and_device_addresses

  function device_address(a) result(address)
    real(dp), intent(in), target :: a(10)
    type(c_ptr) :: address

    !$omp target data use_device_addr(a)
    address = c_loc(a)
    !$omp end target data
  end function device_address

  subroutine conditions_and_device_numbers()
    type(field), target :: x
    integer :: host, device
    logical, volatile :: never

    never = .false.
    host = omp_get_initial_device()
#if __GNUC__ >= 16
    ! Without an offload compiler it makes that call a constant 0. This is `omp_initial_device`.
    host = -1
#endif
    device = omp_get_default_device()
    allocate (x%p(4), source=1.0_dp)
    call mirror_copyin(x)
    x%n = 5
    !$omp target update to(x) if(never)
    !$omp target update to(x) device(host)
    !$omp target exit data map(delete: x) if(never)
    call check(count_on_device(x) == 0, "a directive that is switched off, or for the host, does nothing")
    !$omp target update to(x) device(device)
    call check(count_on_device(x) == 5, "one for the mirror's device does")
    call mirror_delete(x)
    deallocate (x%p)
  end subroutine conditions_and_device_numbers

  integer function count_on_device(x) result(n)
    type(field), intent(in) :: x

    !$omp target map(from: n)
    n = x%n
    !$omp end target
  end function count_on_device

  !> One thread runs the tasks only when something waits for them.
  subroutine dependences()
    type(field), target :: x, y

    allocate (x%p(4), y%p(4), source=1.0_dp)
    call mirror_copyin(x)
    !$omp parallel num_threads(1) default(shared)
    call make_tasks(x, y)
    !$omp end parallel
    call check(nint(sum(x%p) + sum(y%p)) == 8, "the host is not touched")
    call mirror_copyout(x)
    call mirror_copyout(y)
    call check(all(nint(x%p) == [2, 3, 1, 1]), "records move after their dependences are met")
    call check(all(nint(y%p) == 7), "a deferred region finds what an earlier task has mirrored")
    deallocate (x%p, y%p)
  end subroutine dependences

  subroutine make_tasks(x, y)
    type(field), intent(inout), target :: x, y
    integer :: token

    !$omp task depend(out: token) shared(x)
    x%n = 2
    !$omp end task
    !$omp target map(always, to: x) depend(inout: token)
    x%p(1) = x%n
    !$omp end target
    !$omp task depend(inout: token) shared(x)
    x%n = 3
    !$omp end task
#ifdef __flang__
    ! It cannot compile `depend` on an update.
    !$omp taskwait
    !$omp target update to(x)
#else
    !$omp target update to(x) depend(inout: token) nowait
#endif
    !$omp target depend(inout: token) nowait
    x%p(2) = x%n
    !$omp end target
    !$omp task depend(inout: token) shared(y)
    call mirror_copyin(y)
    !$omp end task
    call fill_later(y%p, token)
  end subroutine make_tasks

  subroutine fill_later(a, token)
    real(dp), intent(inout) :: a(4)
    integer, intent(inout) :: token
    integer :: i

    !$omp target map(tofrom: a) depend(inout: token) nowait
    do i = 1, 4
      a(i) = 7
    end do
    !$omp end target
    !$omp taskwait
  end subroutine fill_later

  subroutine regions_that_overlap_the_mirror()
    type(field), target :: x
    real(dp), target :: a(4)

    a = 1
    x%p => a
    call mirror_copyin(x)
    !$omp target data map(tofrom: a)
    call device_fill(a, 2)
    call mirror_delete(x)
    !$omp end target data
    call check(all(nint(a) == 2), "a region that ends after the mirror returns its array")
    call check_nothing_left()
    !$omp target enter data map(to: a)
    call mirror_copyin(x)
    !$omp target
    x%p(1) = 3
    !$omp end target
    call mirror_delete(x)
    !$omp target exit data map(from: a)
    call check(nint(a(1)) == 3, "a mirror uses the copy that a directive made before it")
  end subroutine regions_that_overlap_the_mirror

  subroutine an_allocator_of_openmp()
    real(dp), pointer :: a(:)
    type(c_ptr) :: address
    integer :: round

    do round = 1, 3
      address = omp_alloc(800_c_size_t, omp_default_mem_alloc)
      call c_f_pointer(address, a, [100])
      a = round
      call mirror_copyin(a(91:))
      call check_equal(device_sum(a(91:)), 10.0_dp*round, "a new allocation gets its own values")
      call omp_free(address, omp_default_mem_alloc)
      call check_nothing_left()
    end do
  end subroutine an_allocator_of_openmp

#ifndef LACKS_OPENMP_5_1
  subroutine the_present_modifier()
    type(field), target :: x
    real(dp), target :: a(4)

    a = 1
    x%p => a
    call mirror_copyin(x)
    x%n = 2
    !$omp target update to(present: x)
    call check(count_on_device(x) == 2, "an update with `present` moves records up")
    x%n = 0
    !$omp target update from(present: x)
    call check(x%n == 2 .and. associated(x%p, a), "and down")
    call device_fill(a, 6)
    !$omp target enter data map(to: a)
    !$omp target enter data map(present, to: a)
    !$omp target exit data map(present, release: a)
    !$omp target exit data map(release: a)
    call check(mirror_is_present(a) .and. all(nint(a) == 1), "on an exit it ends one count only")
    !$omp target exit data map(present, from: a)
    call check(all(nint(a) == 6), "and keeps its direction")
    call mirror_delete(x)
  end subroutine the_present_modifier
#endif

#ifndef __GFORTRAN__
  subroutine a_mapper_of_the_programs()
    type(logged), target :: x

    allocate (x%a(4), x%history(4), source=1.0_dp)
    call mirror_copyin(x, skip="history")
    !$omp target data map(tofrom: x)
    !$omp target
    x%a(1) = x%n
    !$omp end target
    x%history(:) = 7
    call check(.not. mirror_is_present(x%history), "a component that the mapper leaves out is not brought")
    !$omp end target data
    call mirror_update_host(x)
    call check(nint(x%a(1)) == 4 .and. all(nint(x%history) == 7), "nor overwritten")
#ifndef __flang__
    ! flang gives an update no mapper.
    x%n = 5
    x%unmapped = 5
    !$omp target update to(x)
    call mirror_update_host(x)
    call check(x%n == 5 .and. x%unmapped == 0, "an update moves only what the mapper names")
#endif
    call mirror_delete(x)
  end subroutine a_mapper_of_the_programs
#endif
end module test_modifiers
