!> OpenACC's routines do on a mirror what the directives of the same names do.
module test_routines
  use, intrinsic :: iso_c_binding, only: c_associated, c_loc, c_null_ptr, c_ptr, c_size_t
  use, intrinsic :: iso_fortran_env, only: int64
  use checks, only: dp, check, check_equal, check_nothing_left
  use fmirror, only: mirror_check, mirror_copyin, mirror_copyout, mirror_delete, mirror_deviceptr, mirror_is_present, &
                     mirror_update_host
  use models, only: model, build, release, host_total, device_total, device_add, device_fill, device_sum
  use openacc, only: acc_copyin, acc_copyin_async, acc_copyout, acc_copyout_finalize, acc_create, acc_delete, &
                     acc_delete_finalize, acc_is_present, acc_update_device, acc_update_device_async, acc_update_self, &
                     acc_update_self_async, acc_wait
  implicit none
  private
  public :: run_routines

  !> gfortran 12 declares these for C only.
  interface
    function c_deviceptr(host) result(device) bind(c, name="acc_deviceptr")
      import :: c_ptr
      implicit none
      type(c_ptr), value, intent(in) :: host
      type(c_ptr) :: device
    end function c_deviceptr

    function c_hostptr(device) result(host) bind(c, name="acc_hostptr")
      import :: c_ptr
      implicit none
      type(c_ptr), value, intent(in) :: device
      type(c_ptr) :: host
    end function c_hostptr

    function c_copyin(host, bytes) result(device) bind(c, name="acc_copyin")
      import :: c_ptr, c_size_t
      implicit none
      type(c_ptr), value, intent(in) :: host
      integer(c_size_t), value, intent(in) :: bytes
      type(c_ptr) :: device
    end function c_copyin

    subroutine c_attach(link) bind(c, name="acc_attach")
      import :: c_ptr
      implicit none
      type(c_ptr), value, intent(in) :: link
    end subroutine c_attach

    subroutine c_detach(link) bind(c, name="acc_detach_finalize")
      import :: c_ptr
      implicit none
      type(c_ptr), value, intent(in) :: link
    end subroutine c_detach
  end interface

  !> Its link lies at its own address.
  type :: holder
    real(dp), pointer :: p(:) => null()
    integer :: n = 0
  end type holder

  integer :: records

contains

  subroutine run_routines()
    do records = 3, 603, 600
      call queries()
      call updates()
      call counts()
      call check_nothing_left()
    end do
    call attaching()
    call a_component_that_a_routine_mapped_first()
  end subroutine run_routines

  subroutine queries()
    type(model), target :: x
    type(c_ptr) :: device

    call build(x, records)
    call mirror_copyin(x, skip="work")
    call check(c_associated(c_hostptr(mirror_deviceptr(x%u(3))), c_loc(x%u(3))), "a device address leads back")
    call check(.not. c_associated(c_hostptr(c_null_ptr)), "and no other does")
    call check(acc_is_present(x%b(2)%f) .and. acc_is_present(x%grid, 960) .and. acc_is_present(x%u, 80_int64), "each form finds it")
    call check(.not. (acc_is_present(x%work) .or. acc_is_present(x%v, 88)), "but nothing that is not mirrored")
    device = c_deviceptr(c_loc(x%b(3)%f(2)))
    call check(c_associated(device, mirror_deviceptr(x%b(3)%f(2))), "both have one device address")
    call check(.not. c_associated(device, c_loc(x%b(3)%f(2))), "which is not the host's")
    call mirror_delete(x)
    call check(.not. acc_is_present(x%b(2)%f), "it leaves the table with its mirror")
    call release(x)
  end subroutine queries

  subroutine updates()
    type(model), target :: x
    integer :: differences

    call build(x, records)
    call mirror_copyin(x)
    x%inner%k = 7
    call acc_update_device(x)
    x%b%k = -x%b%k
    call acc_update_device_async(x%b, 1)
    x%b(2)%f(:) = 3
    call acc_update_device_async(x%b(2)%f, 8*size(x%b(2)%f), 1)
    call acc_wait(1)
    deallocate (x%work)
    allocate (x%work(90), source=1.0_dp)
    call acc_update_device(x%work)
    call check_equal(device_total(x), host_total(x), "values go up, links stay, and a reallocation is followed")
    call device_add(x, 1000)
    call acc_update_self(x%b)
    call acc_update_self_async(x%u, 16_int64, 2)
    call acc_wait(2)
    call check(all(x%b%k > 0) .and. x%b(2)%f(1) < 1000 .and. count(x%u > 1000) == 2, "only what is named comes down")
    call mirror_update_host(x)
    call mirror_check(x, differences)
    call check(differences == 0, "no link is damaged on either side")
    call mirror_delete(x)
    call release(x)
  end subroutine updates

  subroutine counts()
    type(model), target :: x

    call build(x, records)
    call mirror_copyin(x)
    call acc_copyin(x%grid)
    call acc_copyin_async(x%grid, 1)
    call acc_delete_finalize(x%grid)
    call check(c_associated(c_copyin(c_loc(x%v), 80_c_size_t), mirror_deviceptr(x%v)), "C gets the device address")
    call acc_delete(x%v)
    call acc_copyin(x%u(2:3))
    call acc_copyin(x%u)
    call acc_delete(x%u(2:3))
    call acc_delete(x%u)
    call check_equal(device_total(x), host_total(x), "pairs of routines leave the mirror's hold")
    call device_fill(x%b(1)%f, 6)
    call acc_copyout_finalize(x%b(1)%f)
    call check(all(nint(x%b(1)%f) == 6) .and. .not. mirror_is_present(x%b(1)%f), "an exit without an enter copies out")
    call acc_create(x%work)
    call device_fill(x%work, 8)
    call mirror_delete(x)
    call check_equal(device_sum(x%work), 56.0_dp, "a routine's count outlasts the mirror")
    call acc_copyout(x%work)
    call check(all(nint(x%work) == 8) .and. .not. acc_is_present(x%work), "and its exit returns the values")
    call release(x)
  end subroutine counts

  subroutine attaching()
    real(dp), target :: a(4), b(4)
    type(holder), target :: mirrored, mapped, both(2)

    a = 1
    b = 2
    both(1)%p => a
    both(2)%p => b
    mirrored%p => a
    call mirror_copyin(both)
    call mirror_copyin(mirrored)
    call c_detach(c_loc(mirrored))
    mirrored%p => b
    call c_attach(c_loc(mirrored))
    mapped%p => a
    call acc_copyin(mapped)
    call c_attach(c_loc(mapped))
    !$acc parallel num_gangs(1) present(mirrored, mapped)
    mirrored%p(1) = 20
    mapped%p(1) = 10
    !$acc end parallel
    call acc_delete(mapped)
    call mirror_delete(mirrored)
    call check(nint(a(1) + b(1)) == 3, "the host is not touched")
    call mirror_copyout(both)
    call check(nint(a(1)) == 10 .and. nint(b(1)) == 20, "a mirrored record and a mapped one both attach to mirrors")
  end subroutine attaching

  subroutine a_component_that_a_routine_mapped_first()
    type(model), target :: x

    call build(x, 603)
    call acc_copyin(x%b(300)%f)
    call mirror_copyin(x)
    call device_add(x, 5000)
    call mirror_delete(x)
    call acc_copyout(x%b(300)%f)
    call check(all(x%b(300)%f > 8000) .and. x%b(301)%f(1) < 8000, "the mirror uses the routine's copy")
    call release(x)
  end subroutine a_component_that_a_routine_mapped_first
end module test_routines
